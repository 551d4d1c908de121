title: Modifier apart from its word
category: style
severity: medium
judge_only: true
why: A reader ties a modifier to the nearest word, whichever one the writer meant.
advice: Move the modifier next to what it modifies.
question: Does a modifier stand so far from its word, or lack one, that it seems to describe something else?
criteria:
  true: The sentence can be misread, or a long insertion parts the subject from its verb.
  false: Only one reading is natural, as with most uses of "only".
examples:
  flag:
    - We sold the desk to a student «with three drawers».
  allow:
    - We sold the desk with three drawers to a student.
