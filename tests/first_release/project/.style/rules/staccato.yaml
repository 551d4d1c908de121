title: Staccato
category: ai_patterns
severity: medium
humanizer: 31
priority: 44
covers: sentence
detector: semantic.rhythm.staccato
why: One short sentence lands. A run of fragments is a drum beat, and the reader hears the performance.
advice: Our house style joins fragments up.
question: Is there a run of dramatic fragments?
criteria:
  true: Two or more clipped fragments follow each other for effect.
  false: Short sentences carry separate facts or steps, or are dialogue.
patterns:
  - id: comma-beats
    scored: true
    unless: \ufffc
    where: running
    message: Clipped fragments, for drama. Join them into a sentence that says what happened.
    match: |-
      ^(?P<x>(?:no|same|one|two|less|fewer|more|zero|small
      |lower)(?: {word}){1,4}), (?P<y>(?:{word} ){0,4}{word})(?:, (?P<z>[^\n,]{3,40}))?\.$
measured: true
examples:
  flag:
    - «No meetings. No status reports. Just work.»
    - |-
      The migration ended on a Friday night.

      «One table. One worker. Zero surprises.»
  allow:
    - It worked.
    - Open the lid. Remove the filter. Rinse it under the tap.
