title: Invisible character
category: ai_patterns
severity: medium
always: true
mechanical: true
detector: tells.residue.invisible_characters
why: A character that nobody can see breaks searches and copied commands, and may carry hidden text.
advice: Delete it.
examples:
  flag:
    - "The gauge«\u200b» sits on the«\u2060» roof."
  allow:
    - "The coder 👩\u200d💻 waves a flag."
    - "The word co\u00adoperate has a soft hyphen."
