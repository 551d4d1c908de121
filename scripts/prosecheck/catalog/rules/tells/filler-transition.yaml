title: Filler transitions
category: ai_patterns
severity: low
common: true
detector: tells.pileups.transitions
options:
  within_sentences: 8  # Two of them this close together are a habit.
not_in: [academic]
why: '"Furthermore" says only that another sentence follows. One after another, they turn an argument into a list.'
advice: Cut the word, or name the real link, such as "because", "so" or "but".
examples:
  flag:
    - It is fast. «Furthermore», it is small. «Moreover», it is free. «Additionally», it is new.
    - "«In addition», the road was shut.\n\n«What's more», it had begun to snow."
  allow:
    - It is fast. Moreover, it is small.
    - In addition to the fee, there is a tax. In addition to the tax, there is a tip.
