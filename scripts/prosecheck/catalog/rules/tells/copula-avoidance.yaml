title: Avoiding "is" and "has"
category: ai_patterns
severity: medium
humanizer: 8
unslop: 8
semantic: true
priority: 30
trained: true
weak: true
why: A grander verb in the place of "is" or "has" makes the reader look for a meaning that is not there.
advice: Write "is" or "has".
question: >-
  Does the text use a verb such as "serves as", "represents" or "features" where "is" or "has" is meant?
criteria:
  true: Putting in "is" or "has" loses nothing.
  false: Someone holds an office, one thing stands in for another, or a symbol represents a value.
message: '"{quote}" means no more than "is" or "has" here. Use the plain verb.'
phrases:
  - match:
      - serve~ as
      - stand~ as
      - function~ as
    unless: |-
      \ufffc|@@ (?:expected|intended|designed|before|usual|normal|follows|well|long|soon|if|though|it
      |they|we|he|she|i|you|described|documented|much|far|still|one\.
      |(?:the |an? |its |our |their )?(?:[\w-]+ ){0,2}(?:president|chair\w*|director|treasurer|secretary
      |editor|mayor|officer|judge|member|advis[eo]r|manager|head|chief|captain|minister|governor
      |ambassador|dean|trustee|ceo|cto|mentor|lead|coach|nurse|volunteer|consultant|liaison|deputy|input
      |fallback|argument|parameter|placeholder|proxy|key|default|arguments)\b)|\b(?:he|she|i|who|also|can
      |could|may|might|to|would|should|must|the|a|this|these|of|such|same|other|its|each
      |temporarily) @@(?<!this @@)|\b(?:he|she|i) (?:\w+ ){1,2}@@|\b(?:until|from \d{4})\b|\b(?:later|then
      |once|previously|briefly|formerly) @@|@@ .*\b(?:during|while|when|for \w+ years)\b
    only: |-
      @@ (?:an?|the|one|its|our|your|their|his|her|both|home|proof|evidence|\w+'s)\b|(?:they|these|which
      |that|and|s) @@
    message: '"{quote}" means no more than "is" here. Use the plain verb.'
  - match:
      - (represents|represent|represented) (a|an)
    unless: |-
      \ufffc|\d|\b(?:each|every|to|can|could|may|that|which|who|he|she|lawyer|attorney|symbol|node|edge
      |row|column|line|dot|bar|type|value|object|class|struct|field|variable|string|number|character|bit
      |byte|token|point|circle|arrow|letter|icon|colou?r|instance|parameter|pointer
      |it)s? (?:[\w-]+ ){0,3}@@|@@ (?:single|specific|particular|given|value|list|set|string|file
      |sequence|type|client|district)\b
    message: '"{quote}" means no more than "is" here. Use the plain verb.'
examples:
  flag:
    - The old mill «serves as» the town's museum.
    - The tower «stands as» the tallest in the county.
    - The lobby «functions as» a meeting point.
    - The deal «represents a» change of course.
  allow:
    - She served as treasurer from 2019 to 2022.
    - Each node represents a file.
    - The cache functions as expected.
    - The sofa also serves as a bed.
