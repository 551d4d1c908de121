title: Pronouns unlike the voice
category: voice
severity: medium
measure: true
why: >-
  "I", "we" and "you" set the distance between writer and reader. Warmth, person, and the balance of "you"
  and "we" move together, so they are one mismatch.
advice: >-
  Speak as the voice does, in the first person, to the reader, or about the topic.
options:
  tone_gap: 0.2
  flagged_pct: 25
  balance_gap: 25 # Percentage points between the shares of "you".
  min_pronouns: 8 # Fewer show no balance.
  min_words: 60 # A shorter text may lack a pronoun by chance.
examples:
  files:
    voice.yaml: |
      characteristics: {first_person: false}
  flag:
    - >-
      The parser reads one line at a time. «I wrote it that way because my files are large.»
  allow:
    - >-
      The parser reads one line at a time, so I/O in the US region stays low.
    - >-
      The ticket says "I lost my settings, and we need them back" and nothing more.
