title: Formulaic challenges
category: ai_patterns
severity: medium
humanizer: 6
unslop: 6
priority: 49
covers: sentence
trained: true
why: Unnamed challenges followed by assured success is a template, and it reports neither.
advice: Name one problem and what is being done about it.
question: Does the text mention challenges only to say that the subject thrives anyway?
criteria:
  true: Difficulties are listed in general terms and waved away.
  false: A particular problem is described with its cause or its cost.
message: >-
  Challenges, then thriving: a stock turn that tells the reader nothing. Name one problem and what is
  being done about it.
patterns:
  - id: thrives-anyway
    match:
      - despite (?:these|those|its|their|the|such) (?:{hardship}), [^\n.]{1,60}?(?:{thrives})
      - faces? {few}(?:{hardship}),? (?:yet|but) [^\n.]{1,60}?(?:{thrives})
  - id: stock-heading
    where: heading
    message: A stock section. Head it with the problem or the plan that it is about.
    match: |-
      ^(?:challenges and (?:future (?:outlook|prospects|directions)|legacy|opportunities|outlook)
      |future (?:outlook|prospects))$
examples:
  flag:
    - «Despite these challenges, the town continues to thrive».
    - The port «faces several challenges, yet it continues to grow».
    - '## «Challenges and Future Outlook»'
  allow:
    - Despite the rain, the match started at three.
    - The main challenge is that the sensor drifts above 40 degrees.
