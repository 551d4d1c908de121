title: Formality unlike the voice
category: voice
severity: medium
measure: true
why: >-
  Readers who know a writer notice at once when the writer turns stiff, or suddenly chatty. Formality and
  contractions move together, so they are one mismatch.
advice: >-
  Match the voice's contractions and its choice of plain or formal words.
options:
  tone_gap: 0.2
  flagged_pct: 25
examples:
  files:
    voice.yaml: |
      tone: {formality: 0.25}
  flag:
    - >-
      The migration is complete. «However, the configuration shall therefore require further verification.»
  allow:
    - >-
      It's done, and it wasn't pretty. We'll check the config again, but I'm not too worried.
