title: Rhythm unlike the voice
category: voice
severity: medium
measure: true
why: >-
  A writer who mixes long and short sentences sounds mechanical when they all come out alike.
advice: >-
  Vary sentence length as much as the voice does.
options:
  flagged_pct: 25
  in_runs_pct: 20 # Sentences in runs longer than the profile's max_consecutive_similar.
examples:
  files:
    voice.yaml: |
      sentence_patterns: {max_consecutive_similar: 3}
  flag:
    - >-
      «The job starts at midnight.» It locks the main table. It copies all the rows. Then it frees the lock.
  allow:
    - >-
      The job starts at midnight. It locks the main table, copies the rows to the spare disk, and frees the
      lock. Then it sleeps.
