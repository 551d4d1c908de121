title: Vague language
category: style
severity: low
judge_only: true
why: A reader can picture and check a particular, and can do neither with a generality.
advice: Name the thing, or give the figure.
patterns:
  - id: unnamed
    match: |-
      (?:various|numerous|a (?:number|variety) of) (?:different )?(?:things|factors|aspects)|in some way or (?:other
      |another)|(?:and|or) (?:stuff|things) like that|all (?:sorts|kinds) of (?:things|stuff)
    unless: ':|such as|includ|\blike \w+,|for example|e\.g'
    message: '"{quote}" names nothing. Say which.'
question: Does a claim that matters rest on general words where the writer must know the name, the figure or the case?
criteria:
  true: Words such as "some issues", "significantly" or "recently" stand where the reader needs the particular.
  false: The particular follows at once, or is beside the point.
examples:
  flag:
    - The launch slipped because of «various factors».
  allow:
    - The launch slipped because the supplier sent the wrong bolts.
    - Cost depends on various factors, such as weight and distance.
