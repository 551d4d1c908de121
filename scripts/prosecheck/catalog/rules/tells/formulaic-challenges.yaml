title: Formulaic challenges
category: ai_patterns
severity: medium
humanizer: 6
unslop: 6
priority: 49
covers: sentence
why: Unnamed challenges followed by assured success is a template, and it reports neither.
advice: Name one problem and what is being done about it.
question: Does the text mention challenges only to say that the subject thrives anyway?
criteria:
  true: Difficulties are listed in general terms and waved away.
  false: A particular problem is described with its cause or its cost.
measured: true
message: >-
  Challenges, then thriving: a stock turn that tells the reader nothing. Name one problem and what is
  being done about it.
patterns:
  - id: stock-heading
    measured: false
    where: heading
    message: A stock section. Head it with the problem or the plan that it is about.
    match: |-
      ^(?:challenges and (?:future (?:outlook|prospects|directions)|legacy|opportunities|outlook)
      |future (?:outlook|prospects))$
  - id: yet-it-thrives
    match: |-
      (?:despite|in spite of|notwithstanding|although|while|though|faces?|faced|facing|confronts?
      |contends? with|not without|share of|for all) [^\n]{0,70}?{hardship}[^\n]{0,160}? {thrives}
  - id: yet-it-thrives
    sentences: 2
    match: |-
      (?:faces?|faced|facing|confronts?|confronted|contends? with|not without|share of|encounter|has|pose
      |present) [^\n]{0,50}?{hardship}[^\n]{0,160}\n(?:nevertheless|nonetheless|even so|yet|still|but
      |however|despite|in spite|with)[^\n]{0,140}? {thrives}
  - id: despite-these
    match: |-
      despite these (?:\w+ )?(?:challenges|obstacles|hurdles|headwinds|setbacks)|(?:not without|faces?
      |faced|has) (?:its|their|our) (?:own |fair )?(?:share of )?(?:challenges|obstacles|difficulties)
      |faces (?:several|numerous|a number of) (?:challenges|obstacles|hurdles)
  - id: hardship-then-hope
    sentences: 2
    scored: true
    unless: \ufffc
    match: |-
      (?P<x>[^\n]{0,120}(?:{hardship}|contend|grapple|toll)[^\n]{0,140}?)(?:\.\n|[,;] )(?P<y>(?:but|yet
      |nevertheless|nonetheless|even so|still|however)[ ,][^\n]{10,180})
  - id: although-hardship
    scored: true
    unless: \ufffc
    match: |-
      ^(?:although|while|though|despite) (?P<x>[^\n]{0,80}(?:{hardship}|contend
      |grapple)[^\n]{0,100}), (?P<y>[^\n]{10,160})
examples:
  flag:
    - «Despite these challenges, the town continues to thrive».
    - The port «faces several challenges, yet it continues to grow».
    - '## «Challenges and Future Outlook»'
  allow:
    - Despite the rain, the match started at three.
    - The main challenge is that the sensor drifts above 40 degrees.
