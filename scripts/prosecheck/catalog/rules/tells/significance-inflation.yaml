title: Inflated significance
category: ai_patterns
severity: high
humanizer: 1
unslop: 1
semantic: true
priority: 50
why: >-
  Declaring that something matters takes the place of showing what it did, and the same words fit any subject.
advice: Cut the claim of importance, and say what changed and for whom.
question: Does the text declare something important, historic or symbolic instead of saying what it did?
criteria:
  true: A role, moment or legacy is called vital, pivotal or a testament, with no fact that shows it.
  false: Importance is shown by a stated consequence, or the words are literal.
phrases:
  - match:
      - (be|is|are|was|were|remain~) (a|) (true|living|powerful|real|) testament
      - a (true|living|powerful|quiet|) testament to
      - (stand~|serve~) as (a|an) (powerful|stark|poignant|enduring|lasting|living|constant|sobering|beautiful|)
        (testament|symbol|reminder|beacon|tribute|monument)
      - (play~|) (a|an|) (vital|pivotal|crucial|indispensable|instrumental) (role|roles)
      - (key|major|pivotal|critical|decisive|crucial|profound) turning (point|points)
      - (rapidly|constantly|) (evolving|ever-evolving|ever-changing|ever-shifting) (landscape|landscapes)
      - (leave~ an|) indelible (mark|marks|imprint|impression)
      - pivotal (moment|moments|juncture)
    message: '"{quote}" declares importance. Say what it did, and let the reader weigh it.'
measured: true
patterns:
  - id: key-role
    match: |-
      (?:plays?|played|playing|occup(?:y|ies|ied)|holds?) (?:an?
      |such an?) (?:\w+ly |ever more )?(?:{grand}|outsized|foundational) (?:role|part|place|position)
  - id: marks-a-turn
    match:
      - |-
        (?:marks?|marked|marking|represents?|represented|constitutes?|signals?|signal+ing|heralds?|embodies
        |is|was|became|proved) (?:an?|the) {few}(?:{grand}|paradigm|seismic|quantum|giant) {turn}(?! (?:in
        |of) (?:the )?(?:\ufffc|right direction))
      - |-
        (?:marks?|marked|marking|heralds?|signals?) (?:an? (?:new )?(?:turning point|watershed|milestone
        |chapter|era)|the (?:beginning|start|dawn|end) of an? {few}(?:era|chapter|age))
      - usher(?:s|ed|ing)? in an? {few}(?:era|age|chapter|shift|wave)
  - id: emblem
    match:
      - |-
        (?:as|is|are|was|been|remains?|become|became) (?:an?|the) (?:{grand} )?(?:cornerstone|bedrock
        |linchpin|beacon(?= of| for)|lifeblood|beating heart|pinnacle|embodiment)
      - |-
        (?:as|is|are|was|been|remains?|become|became) (?:an?|the) {grand} (?:{emblem}|example of
        |expression of|link to)
      - (?:stands?|stood|serves?|served|endures?|functions?|acts?) as (?:an?|the) {few}{emblem}
      - |-
        (?:stands?|stood|represents?|ranks?) (?:as )?one of the (?:most (?:\w+ and )?(?:significant
        |consequential|important|influential|pressing|profound|transformative|enduring|remarkable)|defining
        |greatest)
  - id: legacy
    match:
      - (?:leaves?|left|leaving) an? (?:lasting|enduring|profound|deep) (?:mark|imprint|legacy|impact)
      - |-
        (?:legacy|influence) (?:continues to|endures|lives on)|continues? to (?:resonate|shape|inspire)
        |(?:enduring|lasting) (?:legacy|power|appeal|influence|symbol)
      - |-
        (?:cement|solidif|secur)(?:s|es|ed|ing|y|ies|ied|ying) (?:its|his|her|their|\w+'s
        |the \w+'s) (?:place|position|status|reputation|legacy|role) (?:as|in|among)
      - |-
        (?:cannot|can't|can hardly) be overstated|(?:hard|difficult|impossible) to overstate
        |(?:forever|fundamentally) (?:transformed|reshaped)
        |(?:been|was|proved) (?:instrumental|pivotal) in
  - id: broader-meaning
    match:
      - |-
        (?:reflects?|reflecting|signals?|signal+ing|speaks to|points? to|part of|underscores?) (?:an?
        |the) (?:broader|wider|larger|growing|deeper) (?:shift|trend|movement|reckoning|transformation
        |commitment|recognition|change)
      - |-
        (?:reflects?|underscores?|demonstrates?|reaffirms?|speaks to) (?:our|its|their|the \w+'s
        |\w+'s) (?:[\w-]+ )?(?:commitment|dedication)
      - (?:transformative|profound|far-reaching) (?:potential|power|implications|transformation|impact)
      - |-
        (?:ever-changing|ever-evolving|evolving|shifting|increasingly complex) [\w-]+ landscape
        |increasingly \w+ landscape|landscape continues to (?:evolve|shift)
  - id: grand-word
    scored: true
    where: running
    unless: \ufffc|^(?:the|an?) (?:\w+ )?(?:turning point|symbol|foundation|era|chapter|fabric|heartbeat)\b
    match: |-
      (?:(?:an?|the|its|our|their|this) (?:{word} ){0,2}?)?(?P<x>milestone|watershed|legacy|cornerstone|transformative|landmark|redefines?
      |redefined|reshap(?:e|es|ed|ing)|revolutioni[sz](?:e|es|ed|ing)|era|foundation|groundwork|forefront
      |vital|integral|profound|symbol(?= of)|backbone|turning point|generations|significance|defining
      |reminder|pivotal|speaks|crossroads|inflection|embodies|overstate|culmination|stride|heartbeat
      |fabric|fundamentally|invaluable|contribution|chapter)(?=(?P<y>(?: {word}){1,4})|\W)
examples:
  flag:
    - The bridge «stands as a testament» to the town's grit.
    - Caching «plays a vital role» here.
    - The merger was a «key turning point».
    - She «left an indelible mark» on the firm.
    - Teams must follow the «evolving landscape» of privacy law.
    - The launch «marked a defining moment» for the studio.
  allow:
    - She read the Old Testament twice.
    - He plays a minor role in the second act.
    - The turning point of the curve is at zero.
    - We steered with the church lamp as a beacon.
