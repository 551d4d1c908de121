title: Paragraphs unlike the voice
category: voice
severity: medium
measure: true
why: >-
  Paragraph length sets the pace, and readers see it before they read a word.
advice: >-
  Break or join paragraphs until they are near the voice's length.
options:
  flagged_pct: 25
examples:
  files:
    voice.yaml: |
      paragraph_patterns: {avg_length: 3}
  flag:
    - |-
      «The disk filled up.»

      The alert did not fire.

      A customer told us.
  allow:
    - >-
      The disk filled up. The alert did not fire. A customer told us.
