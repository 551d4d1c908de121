title: Passive that names its actor
category: style
severity: low
judge_only: true
detector: judge.composition.passive_sentence
why: When the sentence already says who acts, the active form is shorter and more direct.
advice: Put the one who acts first, unless the receiver is your topic.
examples:
  flag:
    - The budget «was approved by» the board.
  allow:
    - The board approved the budget.
    - The budget was approved in May.
    - The name is followed by a colon.
    - The work was finished by the end of May.
