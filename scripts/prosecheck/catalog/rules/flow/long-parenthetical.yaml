title: Long parenthetical
category: flow
severity: medium
detector: flow.asides.long_parenthetical
options:
  max_words: 14  # A suggestion, until one half as long again interrupts its sentence.
why: The reader has to hold the first half of the sentence until the bracket closes.
advice: Give the aside a sentence of its own, or cut it.
examples:
  flag:
    - The old server «(which we bought second hand from a school that was closing down in the spring of that year)» failed.
  allow:
    - The old server (bought second hand) failed.
    - The old server failed. (We bought it second hand from a school that was closing down in the spring of that year.)
    - She said, "The old server failed." (We bought it second hand from a school that was closing down in the spring of that year, and nobody has ever managed to find its manual.)
