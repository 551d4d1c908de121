title: Sentence openings unlike the voice
category: voice
severity: medium
measure: true
why: >-
  How sentences begin is a habit that a writer seldom notices and readers do.
advice: >-
  Open sentences as the voice does.
options:
  flagged_pct: 25
  min_sentences: 40 # Fewer may lack a favourite opening by chance.
examples:
  files:
    voice.yaml: |
      sentence_patterns:
        sentence_starters: {avoid: [Basically]}
  flag:
    - >-
      The queue is a table. «Basically, each worker locks one row.»
  allow:
    - >-
      The queue is basically a table. Each worker locks one row.
