title: Staccato
category: ai_patterns
severity: medium
humanizer: 31
priority: 44
covers: sentence
trained: true
why: One short sentence lands. A run of fragments is a drum beat, and the reader hears the performance.
advice: Join the fragments into a sentence that says what happened.
question: Is there a run of dramatic fragments?
criteria:
  true: Two or more clipped fragments follow each other for effect.
  false: Short sentences carry separate facts or steps, or are dialogue.
message: This is clipped for drama. Join it into a sentence that says what happened.
patterns:
  - id: no-no-just
    sentences: 3
    match: ^no {few}{word}\.\nno {few}{word}\.\n(?:just|only|no) {few}{word}\.$
examples:
  flag:
    - «No meetings. No status reports. Just work.»
    - |-
      The migration ended on a Friday night.

      «One table. One worker. Zero surprises.»
  allow:
    - It worked.
    - Open the lid. Remove the filter. Rinse it under the tap.
