title: Energy unlike the voice
category: voice
severity: medium
measure: true
why: >-
  Exclamations in a calm voice read as salesmanship, and a flat draft in a lively one as boredom.
advice: >-
  Match the voice's exclamations and verbs of action.
options:
  tone_gap: 0.2
  flagged_pct: 25
examples:
  files:
    voice.yaml: |
      tone: {energy: 0.25}
  flag:
    - >-
      It is here! «Jump in and grab the amazing new build today!» You will love it!
  allow:
    - >-
      The new build is available from the usual page, with a list of the changes.
