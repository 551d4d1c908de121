title: Rhetorical setup
category: ai_patterns
severity: medium
humanizer: 33
semantic: true
priority: 45
covers: sentence
why: >-
  A question that you answer at once, or a teaser, makes the reader wait for what one sentence could say.
advice: Give the answer as a statement.
question: Does the writer pose a question only to answer it at once, or tease what comes next?
criteria:
  true: The question or teaser exists for suspense.
  false: The question is open, is put to the reader for an answer, or heads an FAQ entry.
measured: true
message: '"{quote}" asks only so that you can answer. Give the answer as a statement.'
patterns:
  - id: fragment-question
    sentences: 2
    unless: \"|\ufffc\?
    match:
      - |-
        (?P<at>{opening}(?:the|my|our|her|his|their
        |its) (?:{word} ){0,4}{word}(?:, though)?\?)\n[^\n]*[^?\n]$
      - |-
        (?P<at>{opening}(?:honestly|why|how|best of all|even better|worse|result|translation
        |sound familiar)\?)\n[^\n]*[^?\n]$
  - id: snap-answer
    sentences: 2
    unless: \"|^q[:.]|\ufffc
    match: |-
      (?P<at>^[^\n]{2,120}\?)\n(?:because |(?:absolutely|of course|not (?:really|quite|exactly|even|at
      |very)|hardly|probably|maybe|yes|no|nope|simple|easy|no problem|sure
      |definitely)(?: {word}){0,3}[.!]$)
  - id: teaser
    unless: \"
    where: running
    message: '"{quote}" is suspense in place of the point. Cut it and say what happened.'
    match:
      - |-
        {opening}(?:here's|this is|that's) (?:exactly )?where (?:it|things|the story) (?:gets?|got
        |tends? to go) (?:really )?\w+
      - |-
        {opening}(?:there's (?:just |only )?(?:a|one) (?:catch|twist|wrinkle|problem)|it gets (?:better
        |worse)|that's when it hit me|then it hit me|(?:then )?something (?:unexpected|strange|surprising
        |interesting|remarkable) happen(?:ed|s)|what (?:we|i) found surprised \w+
        |i couldn't have been more wrong|picture this|sound familiar|here's the (?:kicker|catch|twist)
        |plot twist)(?=[.:?!])
      - '{opening}what if (?:i told you|you could|there (?:was|were) a (?:better )?way)'
  - id: self-answered
    sentences: 2
    scored: true
    unless: \"|^q[:.]
    match: (?P<at>^[^\n]{2,150}\?)\n(?P<y>[^\n]*[^?\n])$
  - id: suspense
    scored: true
    unless: \ufffc|\"
    where: running
    message: '"{quote}" is suspense in place of the point. Cut it and say what happened.'
    match: |-
      ^(?:(?:but|then|and|so|what|there's|there is|enter|that was|the (?:\w+ )?(?:culprit|answer|reason
      |part|cause))[ ,])(?:{word},? ){1,12}{word}(?=\.)
  - id: teaser
    unless: \"
    where: running
    message: '"{quote}" is suspense in place of the point. Cut it and say what happened.'
    match: |-
      (?:tells?|told) an? (?:very |more )?(?:different|interesting) story|(?:only tell
      |tells? only) (?:part|half) of the story|^what happened next
examples:
  flag:
    - We moved the job to a queue. «The result?» Fewer timeouts.
    - «Was it hard?» Absolutely.
    - «But here's where it gets interesting».
    - «Why does this matter?» Because people leave.
  allow:
    - Do any resellers store the identifier? We have asked the four largest.
    - |-
      ## Why does it crash?

      The buffer is too small.
