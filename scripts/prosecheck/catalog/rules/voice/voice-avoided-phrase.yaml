title: A phrase that the voice avoids
category: voice
severity: medium
why: >-
  The profile lists this as wording that its writer does not use. Each phrase costs once, however often it
  appears.
advice: >-
  Cut it, or say it another way.
examples:
  files:
    voice.yaml: |
      vocabulary:
        avoid: [touch base, folks]
  flag:
    - >-
      We «touched base» with the «folks» in support.
  allow:
    - >-
      The guide bans the phrase "touch base" in tickets.
    - >-
      Touch the base of the lamp to turn it on.
