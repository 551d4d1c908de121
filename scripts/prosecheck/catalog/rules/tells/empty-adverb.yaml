title: Empty adverb
category: ai_patterns
unslop: 30
severity: low
priority: 5
why: An intensifier asks the reader to feel more without giving a reason to.
advice: Cut it, or use a figure or a stronger word.
phrases:
  - match: (truly|incredibly|undeniably|undoubtedly|genuinely|profoundly|remarkably|utterly|effortlessly|deeply) -> (remove)
    unless: \byours @@|@@ (?:nested|random|yours|recursive|embedded|buried)|(?:\bnot|n't) @@|@@(?! \w)
examples:
  flag:
    - It is a «truly» useful tool, and «incredibly» fast.
  allow:
    - The list is deeply nested.
    - We need a truly random seed.
