title: Feeling in place of mechanism
category: ai_patterns
severity: low
unslop: 27
semantic: true
priority: 30
why: >-
  How a product feels is a claim that nobody can check. What it does lets readers feel it for themselves.
advice: 'Say what it does: a time, a step saved, a behavior.'
question: Does the text say how a thing feels where it should say what it does?
criteria:
  true: A tool, product or change is described by mood or sensation alone.
  false: A person's feelings are the subject, or the mechanism is given too.
measured: true
message: '"{quote}" says how it feels. Say what it does: a time, a step saved, a behavior.'
patterns:
  - id: stock-feeling
    unless: \ufffc|\"|\b(?:i|he|she) (?:\w+ )?(?:feel|felt|just)
    match: |-
      just works|peace of mind|(?:has|have|got) you covered|feel the difference|(?:gets?|stays?|getting
      |staying) out of (?:your|the) way|(?:just|simply) (?:clicks|knows|melts away|disappears)|(?:feels?
      |works?) like (?:pure )?(?:magic|second nature|butter|cheating|an extension of|a breeze)
      |buttery(?:[ -]smooth)?(?=[,.]| scroll)|(?:never|finally|just|simply) fe(?:els?|lt) (?:so \w+|right
      |better|lighter|different|effortless)|feels? (?:\w+ly |more |so )?(?:effortless|seamless|intuitive
      |snappy|snappier|magical|fluid|instant|polished|buttery|frictionless)
  - id: feels
    scored: true
    unless: \ufffc|\"|\bfeel free|\b(?:i|he|she) (?:\w+ )?feel|feel\w* (?:\w+ )?(?:sorry|bad|sad|sick|ill|hot|cold|cool|wet|dry|tired|hungry|afraid|angry|pain|that)\b
    where: running
    match:
      - (?:feels?|feeling) [^\n,.;]{2,60}
      - |-
        (?:an? )?(?:seamless|smooth|smoother|delightful|intuitive|frictionless|effortless)(?: and {word}
        |, {word})? (?:{word} )?experience
  - id: stock-feeling
    unless: \ufffc|\"
    match: |-
      (?:breathe|rest) easy|is a breeze|where the magic happens|(?:it's|is) like having an?
      |meets you where you are|fades into the background|like a second skin|forget it's (?:even )?there
examples:
  flag:
    - Sync «just works».
    - The new editor «feels like magic».
    - Nightly checks give you «peace of mind».
  allow:
    - I feel sick on boats.
    - The handle feels hot after ten minutes on the stove.
