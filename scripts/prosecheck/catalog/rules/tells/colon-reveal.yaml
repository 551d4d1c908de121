title: Colon reveal
category: ai_patterns
severity: medium
unslop: 14
semantic: true
priority: 46
covers: sentence
why: The words before the colon promise a revelation, and what follows is an ordinary statement.
advice: Cut the build-up and say the thing in one plain sentence.
question: Is a colon used as a drum roll before a short payoff?
criteria:
  true: The first half only builds suspense for the second.
  false: The colon brings in a list, a quotation, an example or an explanation, or follows a label.
measured: true
message: The colon after "{x}" is a drum roll. Say the thing in one plain sentence.
patterns:
  - id: stock-build-up
    unless: ': [^\n]*\ufffc'
    where: running
    match:
      - |-
        (?P<at>{opening}(?P<x>here(?:'s| is) (?:the (?:{word} )?(?:thing|part|truth|catch|kicker|problem
        |secret|twist|deal|reality|rub)|what (?:i|we|nobody|no one|most))[^\n:]{0,50}):) \w
      - |-
        (?P<at>(?:(?:the|my|our|her|his|its|their) {few})?(?P<x>{word} (?:is|was|remains
        |turned out to be) (?:\w+ly |almost |much |far )?(?:this|simple|simpler|clear|straightforward
        |certain|subtle|stark|obvious|boring|mundane|blunt|less \w+)):) \w
      - |-
        (?P<at>(?P<x>something (?:\w+ly |far |more |else ){0,2}\w+|one (?:thing|word)|(?:it's
        |make it) this):) \w
      - |-
        (?P<at>{opening}(?P<x>(?:the )?(?:good news|bad news|spoiler(?: alert)?|plot twist|short answer
        |payoff|catch|kicker|twist|upshot|(?:key |big |real )?(?:takeaway|lesson|insight)|bottom line
        |best part)|in a word|put (?:simply|bluntly)):) \w
  - id: any-colon
    scored: true
    unless: '\ufffc|^[^:]*(?:example|following|follows)|: ["'']'
    where: running
    match: (?P<at>(?P<x>(?:[^\s:]+ ){1,9}[^\s:]+):) (?P<y>[^\n:]{2,160})$
examples:
  flag:
    - «The answer is simple:» nobody owned the queue.
    - «Here's the hard part:» you may never find out.
    - «We learned something surprising:» people read the footnotes.
  allow:
    - 'You need three things: flour, water, and salt.'
    - 'Note: the cache is cleared on restart.'
    - 'The parser fails for one reason: `read` returns bytes.'
