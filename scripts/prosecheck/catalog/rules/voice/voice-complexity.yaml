title: Sentences unlike the voice
category: voice
severity: medium
measure: true
why: >-
  The length of sentences and words is among the steadiest of a writer's habits. These measures move
  together, so they are one mismatch.
advice: >-
  Bring sentences and words nearer to the voice's length.
options:
  tone_gap: 0.2
  flagged_pct: 25
  min_sentences: 10 # Fewer may lack a short one by chance.
  outside_limits_pct: 20 # Sentences beyond the profile's min_length or max_length.
examples:
  files:
    voice.yaml: |
      measurements: {sentence_length_mean: 6}
  flag:
    - >-
      The job runs at night when the office is empty. «It copies each table to the spare disk and then
      checks that the row counts agree.» A short report goes to the team in the morning.
  allow:
    - >-
      The job runs every night. It copies each table to disk. A report goes out at nine.
