title: Throat-clearing
category: ai_patterns
severity: medium
unslop: 23
semantic: true
priority: 47
covers: sentence
whole_document: true
why: An opening that would fit any article gives the reader no reason to go on with this one.
advice: Start with your first real point.
question: Does the opening delay the point with a statement that would fit any article?
criteria:
  true: The first lines are a truism about the times, the field or life.
  false: The first lines give a fact, a claim or a scene particular to this piece.
message: This opening would fit any article. Start with your first real point.
phrases:
  - match:
      - in today's (fast-paced|digital|modern|competitive|ever-changing|interconnected|rapidly changing|rapidly
        evolving|data-driven|fast-paced digital|) (world|age|era|landscape|marketplace)
    message: '"{quote}" would open any article. Cut it and start with the point.'
measured: true
patterns:
  - id: these-times
    where: paragraph-start
    unless: \ufffc|\d
    match:
      - |-
        ^in (?:today's|our|an?) (?:increasingly|rapidly|ever|fast)[ -][^\n,]{1,60}
        |^in today's {few}(?:world|landscape|environment|economy|market|society|climate)
      - |-
        ^(?:since the (?:dawn|earliest days|beginning) of {few}{word}|throughout (?:human )?history
        |we live in an? (?:world|age|era|time)|we are living (?:in|through) an? \w+)
      - |-
        ^(?:in an? (?:era|age|world)|at a time) (?:of|where|when|in which|defined|marked|dominated|that
        |increasingly)[^\n,]{1,80}
  - id: truism
    where: opening
    unless: \ufffc|\d
    match: |-
      (?:has|have) never been (?:more \w+|greater|higher|faster)|more (?:\w+ ){1,3}than ever|(?:has
      |have) come a long way|(?:is|are) (?:constantly|rapidly) (?:evolving|changing)|(?:is
      |are) no exception|(?:an? )(?:unavoidable|inevitable) part of|(?:has|have) become (?:increasingly
      |an? (?:essential|integral|indispensable))|it goes without saying|it's no secret|^few (?:things
      |topics|\w+) (?:\w+ ){1,8}(?:as|like) |^every {few}{word} eventually|(?:has
      |have) (?:revolutioni[sz]ed|a (?:\w+ )?way of)|^as {several}continues? to (?:grow|evolve|transform
      |expand|scale|reshape)
  - id: first-sentence
    scored: true
    where: opening
    unless: \ufffc|\d|\"
    match: ^[^\n]{30,260}\.$
examples:
  flag:
    - «In today's fast-paced world», teams need clear goals.
    - «Since the dawn of time», people have told stories.
    - Clear writing «has never been more important».
  allow:
    - In today's release, the export button moves to the toolbar.
    - Since the start of March, the queue has doubled.
