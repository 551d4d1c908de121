title: Participial tail
category: ai_patterns
severity: high
humanizer: 3
unslop: 3
semantic: true
priority: 55
covers: clause
trained: true
weak: true
why: A closing -ing clause sounds like analysis, but it adds a compliment or a moral and no fact.
advice: End the sentence at the comma. If the clause holds a claim, give it a sentence and evidence.
question: >-
  Does a sentence end in an -ing clause that only comments on the importance or benefit of what came before?
criteria:
  true: The clause could be cut with no loss of fact.
  false: The clause reports a further action, a result that can be checked, or how something was done.
message: '"{quote}" comments on the sentence and adds no fact. End at the comma.'
patterns:
  - id: named
    unless: |-
      ing, \w+ing,? (?:and|or)|^(?:by|while|when|after|before) \w+ing|, (?:\w+ )?(?:highlighting
      |emphasi[sz]ing|ensuring|reflecting|contributing) [^,]*(?:\d|\ufffc)
      |, reflecting (?:the |a )?(?:[\w-]+ ){0,2}(?:light|sun|moon|sky|flames?|stars|glow)
      |^[^,]{0,25}, (?:ensuring|fostering|highlighting)[^,]*(?:,| is | requires )|{opener_only}
    where: running
    match: |-
      , (?:thereby |further |thus |ultimately |while also )?(?:highlighting|underscoring|emphasi[sz]ing
      |fostering|showcasing|ensuring|reflecting|symboli[sz]ing|contributing to
      |cultivating|(?:cementing|solidifying)(?= (?:its|their|his|her) )) (?!and |or |on |upon |off ){rest}
examples:
  flag:
    - The council repainted the pier, «highlighting its commitment to heritage».
    - We rewrote the onboarding flow, «ensuring a smooth experience for everyone».
    - The co-op opened a second shop, «further cementing its place in the community».
  allow:
    - As a result, ensuring a fair vote became the clerk's job.
    - She left the room, slamming the door.
    - The job retries twice, waiting 30 seconds between attempts.
    - The editor offers folding, highlighting, and search.
