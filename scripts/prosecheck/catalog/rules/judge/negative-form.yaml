title: Negative form
category: style
severity: medium
judge_only: true
why: A reader wants to be told what is, and a denial makes them work it out.
advice: Say it in positive form.
phrases:
  - match:
      - (did not|didn't) remember to -> forgot to
      - (did not|didn't) pay (any|) attention to -> ignored
      - (does not|doesn't) pay (any|) attention to -> ignores
      - (did not|didn't) have much confidence in -> distrusted
      - (does not|doesn't) have much confidence in -> distrusts
      - (did not|didn't) succeed in -> failed in, failed to
    unless: &exact \b(?:if|unless|whether|but|yet|until|even|either|neither|nor|any)\b|\?
  - match:
      - (did not|didn't) remember -> forgot
    only: '@@ (?:the|a|an|his|her|their|my|our|your|its|that)\b'
    unless: *exact
  - match:
      - not honest -> dishonest
      - not very often -> seldom
      - not very many -> few
      - not very likely -> unlikely
    unless: \b(?:if|whether|but|or) (?:\w+ )?@@|@@[^.]*\bbut\b|\?
patterns:
  - id: doubtful
    match: not (?:un(?:common|usual|likely|important|reasonable|like)|insignificant|infrequent(?:ly)?|dissimilar)
    message: '"{quote}" is a double negative. Say what it is, unless you mean the understatement.'
question: Does a sentence deny something where one positive word would say the same?
criteria:
  true: A plain word, such as "forgot" or "ignored", means exactly what the denial means.
  false: A real denial, a prohibition, a contrast, or a denial that is weaker than its opposite.
examples:
  flag:
    - She «did not remember» the key.
    - We «did not pay any attention to» the alarm.
    - Delays are «not uncommon» in winter.
  allow:
    - She forgot the key.
    - Do not open the valve.
    - If you did not remember to save, the draft is lost.
