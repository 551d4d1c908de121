title: Anaphora
category: ai_patterns
severity: low
priority: 28
covers: sentence
trained: true
why: The same opening in sentence after sentence turns a paragraph into a speech.
advice: Keep one opening and vary the rest, or make the sentences a list.
question: Do three or more sentences in a row open with the same words for effect?
criteria:
  true: The repetition is there for rhythm.
  false: The sentences are parallel cases in a reference, or steps.
message: These sentences repeat an opening for its beat. Keep one, or make them a list.
examples:
  flag:
    - «We believe in speed. We believe in craft. We believe in you.»
  allow:
    - If the file is empty, stop. If the file is locked, wait. If the file is missing, create it.
