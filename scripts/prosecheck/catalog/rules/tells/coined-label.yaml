title: Coined label
category: ai_patterns
severity: medium
priority: 27
trained: true
why: A name made up on the spot sounds like a known term, so the reader feels behind and the claim escapes proof.
advice: Describe the thing in plain words, or define the name and keep using it.
question: Does the text offer a name that it has just invented as if it were a known term?
criteria:
  true: A label such as "the supervision paradox" stands in for an explanation.
  false: The term is established, or is defined and then put to work.
message: '"{quote}" sounds like a known term and is none. Describe the thing in plain words.'
patterns:
  - id: christening
    where: running
    unless: '"'
    match: (?:i|we)(?:'ve come to| have come to| like to)? call (?:this|it) (?P<at>the {few}{word} (?:paradox|trap|tax|illusion|fallacy|treadmill))
examples:
  flag:
    - More reviewers found fewer faults. I call this «the supervision paradox».
  allow:
    - The birthday paradox explains why the short ids collide.
    - We call this the staging server.
