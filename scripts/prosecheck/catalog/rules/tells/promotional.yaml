title: Promotional language
category: ai_patterns
humanizer: 4
unslop: 4
severity: high
priority: 20
trained: true
why: Praise in place of description reads as advertising, and readers discount it.
advice: Give the fact that earned the praise.
phrases:
  - match: boast~ -> have~
    only: |-
      @@ (?:a|an|the|some|over|more|several|many|numerous|one|two|three|four|five|its|\d|(?!that|about|of|to|and|was|is|in)\w+ \w+)
    unless: \b(?:a|his|her|their|proud|idle|empty|the) @@|@@ (?:that|about|of|to|he|she|they|i)\b
  - match:
      - (groundbreaking|ground-breaking|breathtaking|breathtakingly|awe-inspiring|jaw-dropping|world-class|world-renowned|renowned|unparalleled|unrivaled|unrivalled|best-in-class|industry-leading|award-worthy|top-notch|cutting-edge|game-changing|trailblazing|next-level|unforgettable|mesmerizing|captivating|spellbinding)
      - (must-visit|must-see|must-try|must-read|must-watch)
      - (a|an absolute|a real|a true|a total) (must-have|game-changer|game changer)
      - (hidden|true|real|absolute) (gem|gems)
      - rich (cultural|artistic|architectural|culinary|) (heritage|history)
      - (stunning|breathtaking|unspoiled|pristine) natural beauty
      - (something for everyone|second to none|like never before|look no further|a feast for the eyes|a feast for the senses|one-stop shop)
      - (revolutionize~|revolutionise~|supercharge~)
      - (unlock~|unleash~) (the|your|its|their) (full|true|) (power|potential)
      - to new heights
      - (a|our|this) revolutionary (new|tool|app|product|platform|approach|way|technology|system|solution)
    weak: true
    unless: '@@ ceremon|\b(?:the|a) @@ (?:for|of|was|is|took)\b|@@ (?:engines?|v\d)'
    message: '"{quote}" praises without describing. Give the fact behind it.'
  - match:
      - (delectable|mouthwatering|mouth-watering|tantalizing|sumptuous|impeccable|top-tier|enchanting|masterfully|expertly crafted|carefully curated|thoughtfully designed|beautifully crafted)
      - (exceptional|outstanding|unmatched|superior|unbeatable) (service|quality|value|customer service|craftsmanship|cuisine|flavors|comfort|experience|hospitality)
      - (revolutionary|innovative|state-of-the-art) (new|) (platform|product|solutions|facility|facilities|amenities|features)
      - elevate~ (your|the overall|the experience|the dish|every)
      - empower~ (you|users|teams|individuals|businesses|people|developers|communities|organizations) to
      - (immerse|indulge) yourself in
      - (we've|we have|has) got you covered
      - (picturesque|idyllic|charming|enchanting|serene) (town|village|setting|streets|landscapes|views|coastal|countryside|beaches|backdrop|escape|retreat|surroundings)
      - exquisite (cuisine|dishes|flavors|craftsmanship|dining|taste|detail)
      - (delightful|tantalizing|dazzling|enticing) (array|selection|variety|mix|dishes|flavors|treats|menu)
      - (iconic|legendary) (landmarks|attractions|destination|brand|flavors)
      - (pristine|sun-soaked|crystal-clear) (beaches|waters|wilderness)
      - (unprecedented|unmatched|unparalleled) (speed|accuracy|precision|access|insight|insights|flexibility|control|opportunities|clarity|convenience)
      - (powerful|intuitive|sleek|elegant) and (intuitive|user-friendly|versatile|easy-to-use|stylish|modern)
      - (effortless|frictionless|hassle-free) (integration|experience|setup|way|onboarding)
      - a (paradise|haven|mecca) (for|of)
    weak: true
    message: '"{quote}" praises without describing. Give the fact behind it.'
  - match: (stunning|stunningly)
    weak: true
    unless: '@@ (?:him|her|them|me|us|the|it|its|blow|before|prey|animals|everyone)\b|\b(?:electrical|by|before) @@'
    message: '"{quote}" praises without describing. Give the fact behind it.'
  - match:
      - (blazing|blazingly|lightning) fast
      - (battle-tested|production-ready|enterprise-grade)
    unless: (?:\bnot|n't|\byet|\bless|\bonce|\buntil)(?:[ ]\w+){0,3} @@
    message: '"{quote}" praises without describing. Give the fact behind it.'
  - match: to the next level
    only: \b(?:tak(?:e|es|en|ing)|took|bring\w*|elevat\w+) .*@@(?! of)
    message: '"{quote}" promises a gain and names none. Say what gets better.'
  - match: nestled
    unless: '\b(?:she|he|i|they|we|baby|child|cat|dog|kitten) @@|@@ (?:her|his|closer|down|up|into|against|under)\b'
    use: [set, lying]
  - match: in the (very|) heart of -> in, in the middle of
    unless: '@@ (?:asia|africa|europe|the (?:enemy|forest|jungle|desert|storm))|@@ (?:a |an |the |every |each )?(?:patient|mouse|rat|man|woman|child|fetus|embryo|mammal)|blood|valve|muscle|arter'
examples:
  flag:
    - The town «boasts» three museums.
    - «Nestled» «in the heart of» the valley, it is a «must-visit».
    - The «renowned» chef has done «groundbreaking» work.
    - The views are «breathtaking» and the coast is «stunning».
    - The region has a «rich cultural heritage».
    - The runner is «blazing fast» and «battle-tested».
  allow:
    - The client is not yet production-ready.
    - He boasts about his marathon times.
    - The groundbreaking ceremony is on Friday.
    - The eel hunts by stunning its prey with a shock.
    - Pass the value to the next level.
    - The cat nestled against her arm.
    - A valve in the heart of the patient had failed.
    - The camp lay in the heart of the jungle.
    - The chick lay nestled under her wing.
