title: Punctuation unlike the voice
category: voice
severity: medium
measure: true
why: >-
  Writers keep to their own rate of semicolons and dashes.
advice: >-
  Use semicolons and dashes about as often as the voice does.
options:
  flagged_pct: 25
examples:
  files:
    voice.yaml: |
      measurements: {semicolons_per_1000_words: 0}
  flag:
    - >-
      «The disk filled; the alert failed; nobody looked.» A customer wrote in; we fixed it.
  allow:
    - >-
      The disk filled; nobody looked. A customer wrote in, and we fixed it.
