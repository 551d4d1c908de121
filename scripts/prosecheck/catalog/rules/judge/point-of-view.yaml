title: Shift in point of view
category: consistency
severity: low
judge_only: true
detector: judge.composition.point_of_view
why: When the pronoun changes, the reader takes it for a new person.
advice: Keep one name for the reader and one for yourself.
question: Does the text change what it calls the reader or the writer, as from "you" to "the user" or from "I" to "we"?
criteria:
  true: The same person goes by two of them, with no reason.
  false: They are different people, as when "I" is the writer and "we" is the team.
examples:
  flag:
    - You can prune in March. «One» should never cut in a frost.
  allow:
    - You can prune in March. You should never cut in a frost.
    - You need two keys, and only one can open the shed.
