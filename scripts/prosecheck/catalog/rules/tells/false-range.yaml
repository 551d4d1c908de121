title: False range
category: ai_patterns
severity: low
humanizer: 12
unslop: 12
priority: 30
covers: sentence
trained: true
why: >-
  "From X to Y" promises a scale. Where nothing lies between the two, it is a pair of examples posing as a
  survey.
advice: List the things, or name what they share.
question: Does the text say "from X to Y" where X and Y lie on no scale?
criteria:
  true: The two ends are unrelated examples.
  false: The ends are times, places, sizes, stages or a real change.
message: '"{quote}" has no scale between its ends. List the things, or name what they share.'
patterns:
  - id: two-images
    unless: |-
      \ufffc|\d|from the (?:top|bottom|end|start|beginning|middle|cent(?:er|re)|front|back|edge|side|base|foot|head|mouth|tip|time|day|north|south|east|west|rest|point|surface|city|town|root|size|level|value|name) of
      |\b(?:mov|switch|chang|migrat|convert|went|go|shift|transition|pass|cop[iy]|sen[dt]|transfer|r[au]n|stretch|extend|le[ad])\w* (?:\w+ ){0,3}from
    where: running
    match: from the {few}[a-z]+ of {few}{word} to the {few}[a-z]+ of (?:the )?(?:{word} )?{word}(?=[,.;])
  - id: everything-from
    weak: true
    unless: \ufffc|\d
    match: everything from {few}{word} to the {word} of {word}
examples:
  flag:
    - The essays cover «everything from beekeeping to the nature of grief».
    - The show takes us «from the birth of stars to the dance of dark matter».
  allow:
    - Prices range from 5 to 50 euros.
    - We moved from Redis to Postgres.
    - The train runs from the coast to the capital.
