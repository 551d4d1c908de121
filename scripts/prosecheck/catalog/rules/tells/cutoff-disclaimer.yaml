title: Disclaimer about missing knowledge
category: ai_patterns
humanizer: 21
unslop: 21
severity: critical
priority: 70
why: It admits that nobody looked the matter up, and what follows is usually a guess.
advice: Find the fact and cite it, or leave the claim out.
message: '"{quote}" tells the reader that nobody checked. Look it up, or cut the claim.'
phrases:
  - match:
      - based on (the|) (currently|publicly|) available information
      - based on the (limited|) information (currently|) available (to me|)
      - based on the (provided|available) (search results|sources)
    only: ^(?:[\w ]+, )?@@|, @@[,.]|@@, (?:it|the|there|he|she|they)\b
    message: '"{quote}" names no source. Say which one, or cut the claim.'
  - match:
      - as of my (last|latest|most recent) (update|information)
      - (in|from) the (provided|available) search results
      - not (widely|extensively) (documented|disclosed) in (readily|publicly|) available sources
      - (i don't|i do not) have (any|) (specific|current|up-to-date|reliable) (information|details) (about|on|regarding)
patterns:
  - id: scarce
    match:
      - |-
        (?:while|although|though) (?:specific|exact|precise|detailed|further|concrete) (?:details|information)(?: (?:about|on|of|regarding)(?: {word}){1,7})?
         (?:are|is|remain|remains|may be) (?:limited|scarce|sparse|unavailable|not (?:widely|readily|publicly|extensively) (?:available|documented|known))
      - '(?:specific|exact|precise) details(?: (?:about|on|of|regarding)(?: {word}){1,7})? (?:are|remain) (?:limited|scarce|not (?:widely|readily|extensively) (?:available|documented))'
      - information (?:about|on|regarding) (?:his|her|their) (?:early|personal|private|family) {word} is (?:limited|scarce|not (?:publicly|widely|readily) available)
examples:
  flag:
    - «Based on available information», the firm began in the nineties.
    - «While specific details are limited», the firm seems to have grown.
    - «Although detailed information on its early sales is scarce», it did well.
    - «As of my last update», the bridge was shut.
    - «Information about her early life is scarce».
  allow:
    - The scheduler picks a host based on available information about load.
    - Seats are limited, so book early.
    - The parish records for 1740 were lost in a fire.
    - Although exact figures are unavailable, the police put the crowd at 900.
    - While details are scarce, the ministry has confirmed two deaths.
