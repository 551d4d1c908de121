title: Binary contrast
category: ai_patterns
severity: medium
humanizer: 9
unslop: 9
semantic: true
priority: 48
covers: sentence
trained: true
why: Denying a view that nobody holds makes a plain claim sound like a discovery, and doubles its length.
advice: Drop the denial and state what the thing is.
question: Does the text knock down one framing only to assert another, in one sentence or two?
criteria:
  true: 'The denied half is a straw framing: "not X but Y", "it isn''t X, it''s Y", "more than X. It''s Y".'
  false: A fact is corrected, or two real options are told apart.
message: This knocks down one framing to set up another. Drop the denial and state the second half.
patterns:
  - id: not-only
    weak: true
    message: '"Not only … but" inflates two plain facts. Join them with "and", or keep the stronger.'
    match: 'not only [^\n.;]{1,160}?,? but(?: \w+)?? also|not only [^\n.;]{1,120}?,? but'
  - id: not-just
    match:
      - |-
        (?:(?:it's|it is|this is|that's) not|(?:it|this) isn't) (?:just|only|merely
        |simply) about(?: {clause}?{joint}(?:it's|it is) (?:also )?about [^\n.,;]{1,60}| {word})?
      - |-
        (?:not|isn't|aren't|wasn't|weren't) (?:just|merely|simply) (?:an?|another)(?! matter of| few
        | single| \ufffc)(?: [^\n.,;:—]{1,50}?(?:[,;:] | ?— ?){it_is} [^\n.,;]{1,60}| {word})?
  - id: it-is-not
    unless: '{fact}|\b(?:if|when|because|since|although|though|while|unless) (?:it|that)|not like that'
    match:
      - |-
        (?<=\bit )(?:isn't|is not|wasn't) [^\n,.;:—]{1,60}?(?:[,;] | ?— ?)(?:it's|it is
        |it was) [^\n.,;]{1,60}
      - (?:it's|that's) not [^\n,.;:—]{1,60}?(?:[,;] | ?— ?)(?:it's|that's) [^\n.,;]{1,60}
  - id: in-two-sentences
    sentences: 2
    unless: '{fact}'
    match: |-
      ^(?P<who>we|you|i|they) (?:don't|didn't) need (?:more|better|another) {few}{word}\.\n(?P=who) need(?:ed)? {rest}
  - id: tacked-on
    unless: ^no |\bno [^,]*, no |"
    where: running
    message: The denial tacked on here answers a claim that nobody made. Cut it, or make it a clause.
    match: >-
      (?:, |—|— )(?P<at>no (?:more )?(?:guessing|guesswork|fuss|hassle|fluff|gimmicks|surprises|strings attached|wasted \w+))(?=\.$)
  - id: clipped-reversal
    sentences: 2
    unless: '{fact}'
    message: The second sentence exists to flip the first. Say what you mean about the second thing, with
      a fact.
    match: |-
      ^(?:the|our|my|your|his|her|that|this) {few}{word} (?P<verb>was|is|were|are) {few}{word}(?:\.\n
      |; )(?:the|our|my|your|his|her|its) {few}{word} (?P=verb)(?:n't| not)(?=\.)
examples:
  flag:
    - The plan «not only saves money but also» builds trust.
    - This is «not just a database».
    - «It's not just about speed, it's about trust».
    - It «isn't a tool, it's a teammate».
    - «The fix was small. The lesson wasn't».
    - Leadership is «less about answers than about» questions.
    - The form fills in your address, «no guessing».
    - «That's not a plan, that's a wish».
    - «This is not only about money».
    - «We didn't need more nurses. We needed better questions».
  allow:
    - The meeting isn't on Tuesday, it's on Wednesday.
    - The limit is 50 MB, not 5 MB.
    - I did not see the sign, but the driver did.
