title: Confidence unlike the voice
category: voice
severity: medium
measure: true
why: >-
  Hedges and passives make a direct writer sound unsure, and flat claims make a careful one sound rash.
advice: >-
  Hedge as much as the voice does, and only where the doubt is real.
options:
  tone_gap: 0.2
  flagged_pct: 25
examples:
  files:
    voice.yaml: |
      tone: {confidence: 0.8}
  flag:
    - >-
      The cache is slow. «Perhaps it might possibly be the disk.» It seems worth a look.
  allow:
    - >-
      The cache is slow because the disk is full. Clear it today.
