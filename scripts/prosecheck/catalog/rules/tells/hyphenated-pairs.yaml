title: Pile of stock compounds
category: ai_patterns
humanizer: 26
severity: low
priority: 22
detector: tells.pileups.compounds
options:
  per_sentence: 2
  per_paragraph: 3
why: Compounds such as "data-driven" sound like facts and commit to none. Several together read as a brochure.
advice: Keep the one that matters, and say what the others mean in this case.
examples:
  flag:
    - Our «cross-functional» team takes a «data-driven» view.
    - The plan is «customer-centric». The team is «results-oriented». The code is «future-proof».
  allow:
    - We use a data-driven test for the parser.
    - The read-only file sits on a third-party, 64-bit host.
