title: Full forms in a conversational voice
category: style
severity: medium
measure: true
not_in: [academic, commit, fiction, pull-request]
why: >-
  People say "don't" and "it's". Written out every time, such forms make a friendly text sound like a
  notice.
advice: >-
  Contract wherever you would in speech, and keep the full form for emphasis.
options:
  min_full_forms: 3
  contracted_pct: 34 # With this share contracted, the rest pass as emphasis.
examples:
  files:
    voice.yaml: |
      characteristics: {contractions: true}
  flag:
    - >-
      «It is» a small tool. You do not need an account, and we will never ask for one.
  allow:
    - >-
      It's a small tool. You don't need an account, and we will never ask for one.
    - >-
      That is how it is. Part of it is luck, and the tool that is fastest wins.
