title: Binary contrast
category: ai_patterns
severity: medium
humanizer: 9
unslop: 9
semantic: true
priority: 48
covers: sentence
why: Denying a view that nobody holds makes a plain claim sound like a discovery, and doubles its length.
advice: Drop the denial and state what the thing is.
question: Does the text knock down one framing only to assert another, in one sentence or two?
criteria:
  true: 'The denied half is a straw framing: "not X but Y", "it isn''t X, it''s Y", "more than X. It''s Y".'
  false: A fact is corrected, or two real options are told apart.
measured: true
message: This knocks down one framing to set up another. Drop the denial and state the second half.
patterns:
  - id: not-only
    measured: false
    message: '"Not only … but" inflates two plain facts. Join them with "and", or keep the stronger.'
    match: 'not only [^\n.;]{1,160}?,? but(?: \w+)?? also|not only [^\n.;]{1,120}?,? but'
  - id: not-just
    measured: false
    match:
      - |-
        (?:(?:it's|it is|this is|that's) not|(?:it|this) isn't) (?:just|only|merely
        |simply) about(?: {clause}?{joint}(?:it's|it is) (?:also )?about [^\n.,;]{1,60}| {word})?
      - |-
        (?:not|isn't|aren't|wasn't|weren't) (?:just|merely|simply) (?:an?|another)(?! matter of| few
        | single| \ufffc)(?: [^\n.,;:—]{1,50}?(?:[,;:] | ?— ?){it_is} [^\n.,;]{1,60}| {word})?
  - id: it-is-not
    measured: false
    unless: '{fact}|\b(?:if|when|because|since|although|though|while|unless) (?:it|that)|not like that'
    match:
      - |-
        (?<=\bit )(?:isn't|is not|wasn't) [^\n,.;:—]{1,60}?(?:[,;] | ?— ?)(?:it's|it is
        |it was) [^\n.,;]{1,60}
      - (?:it's|that's) not [^\n,.;:—]{1,60}?(?:[,;] | ?— ?)(?:it's|that's) [^\n.,;]{1,60}
  - id: is-not-it-is
    unless: |-
      {fact}|\b(?:if|when|because|since|although|though|while|unless|as|whether|once|where|that|which)\b[^,;]*
      (?:n't|not|never)|not (?:\w+ed|exactly|currently|yet|so|very|too) |n't (?:\w+ed|so|very|too) |that's certain
    match: |-
      {be_not} [^\n,.;:—?]{1,80}?(?:[,;:] | ?— ?
      | - | – )(?:rather, |instead, )?{it_is} (?!not |also |possible|important|just that)[^\n.,;]{1,70}
  - id: is-not-it-is
    sentences: 2
    unless: |-
      {fact}|\b(?:if|when|because|since|although|though|while|unless|whether|but|there|which|so
      |and)\b[^,;\n]*(?:n't|not|never)[^\n]*\n|(?:not|n't) (?:\w+ed|yet|very|too) |after all\.\n
      |\nit(?:'s| is| was) \w+ (?:for|to|that) 
    match: |-
      {be_not} [^\n,;:—?]{1,70}\.\n(?:rather, |instead, )?{it_is} (?!not |also |possible|important
      |\w+ed )[^\n.,;:]{1,70}
  - id: same-subject
    sentences: 2
    unless: '{fact}|\bif\b'
    match:
      - |-
        (?:the|our|my|your) (?P<subject>\w+) {be_not} [^\n]{1,110}\n(?:the|our|my
        |your) (?:real )?(?P=subject) {be} [^\n.,;]{1,70}
      - |-
        (?:don't|doesn't|didn't|do not|does not|never|won't
        |rarely) (?:just |merely |simply |really )?(?P<verb>[a-z]{3,}?)e? [^\n,;—]{1,70}(?:\.\n
        |[,;] | ?— ?)(?:it|they|we|you|he|she|i)(?:'ll| will)? (?:just )?(?P=verb)(?:e|s|es
        |ed)? [^\n.,;]{1,70}
      - |-
        (?:doesn't|don't|didn't|never) (?:have|had) an? {few}problem(?:\.\n|[,;] | ?— ?)\w+ (?:has|have
        |had) an? {few}problem
  - id: does-not-just
    unless: \ufffc
    match:
      - |-
        (?:{do_not}|{be_not}) (?:just|merely|simply) [^\n.;:—]{1,90}?(?:[,;:] | ?— ?| - )(?:but|it|they|we
        |you|he|she|i|it's|they're|we're|you're)(?: [^\n.,;]{1,60})
      - not (?:just|merely|simply) [^\n.;:—]{1,80}? but [^\n.,;]{1,50}
  - id: does-not-just
    sentences: 2
    unless: \ufffc
    match: |-
      (?:{do_not}|{be_not}) (?:just|merely|simply|only) [^\n;:—]{1,90}\.\n(?:it|they|we|you|he|she|i|it's
      |they're|we're|you're|you'll)(?: [^\n.,;]{1,60})
  - id: more-than
    sentences: 2
    unless: \d|\ufffc
    match:
      - |-
        (?:is|are|was|were|it's|they're|about|built|be|becomes?
        |became) (?:about )?(?:far |so much |much )?more than (?:just |merely |simply )?(?!\d|one|two|half
        |enough|happy|willing|likely|ever)[^\n.;:—]{1,60}?{joint}(?:{it_is}|we have) [^\n.,;]{1,60}
      - (?:goes|go|went) beyond [^\n.;:—]{1,50}{joint}{it_is} [^\n.,;]{1,60}
  - id: more-than
    unless: \ufffc
    match:
      - |-
        (?:^|(?<=is )|(?<=are )|(?<=was )|(?<='s ))(?:far |so much |much )?more than (?:just|merely|simply
        |a mere)(?: an?)? {word}
      - ^far from (?:being|merely|simply) [^\n,]{1,60}
      - (?:is|was) no (?:mere|ordinary) {word}
  - id: less-and-more
    unless: \ufffc|\d
    match:
      - |-
        less (?:about|like|as|an?|in|of an?|to do with) [^\n.;:—]{1,80}?,? (?:than|and more|more) (?:about
        |like|as|an?|in|one|of|with|to)
      - (?:not|isn't|aren't|wasn't) [^\n.;:—]{1,50}? so much as|not so much [^\n.;:—]{1,50}? as
      - |-
        not (?:as|because|about|from|in|by|for) [^\n.;:—]{1,70}?,? but (?:rather )?(?:as|because|about|from
        |in|by|for) {word}
      - stop \w+ing [^\n.;]{0,60}?and start \w+ing
  - id: less-and-more
    sentences: 2
    match: nothing to do with [^.;]{1,60}(?:\.\n\w+ ha\w+| and) everything to do with
  - id: denial-then-claim
    sentences: 2
    scored: true
    unless: \ufffc
    match: |-
      (?P<x>(?:isn't|aren't|wasn't|weren't|doesn't|don't|didn't|won't|shouldn't|not|never|rarely
      |no longer) [^\n;:—]{1,90})\.\n(?P<y>(?:it|it's|they|they're|we|we're|you|you're|that|that's|this
      |he|she|i|instead|what|the (?:real|\w+ (?:is|was))|they'll|you'll|it'll)[ ,][^\n]{1,140})
  - id: denial-in-one
    scored: true
    unless: \ufffc
    where: running
    match:
      - |-
        (?P<x>(?:isn't|aren't|wasn't|weren't|doesn't|don't|didn't|won't|not|never|rarely
        |no longer) [^\n,;:—]{1,80}?)(?:[;:,] | ?— ?)(?P<y>(?:it|it's|they|they're|we|we're|you|you're
        |rather)[ ,][^\n]{1,120})
      - |-
        (?P<x>(?:not|isn't|never|wasn't) [^\n,;:—]{1,70}?),? but (?P<y>
        (?!i |we |it |he |she |they |you |there )[^\n,;]{1,80})
  - id: tacked-on
    scored: true
    unless: '{fact}'
    where: running
    message: The denial tacked on here answers a claim that nobody made. Cut it.
    match: (?P<x>(?:{word} ){0,3}{word})(?:, | ?— ?)(?P<y>not [^\n,;]{1,50})(?=[.;,:])
  - id: tacked-on
    measured: false
    unless: ^no |\bno [^,]*, no |"
    where: running
    message: The denial tacked on here answers a claim that nobody made. Cut it, or make it a clause.
    match: >-
      (?:, |—|— )(?P<at>no (?:more )?(?:guessing|guesswork|fuss|hassle|fluff|gimmicks|surprises|strings attached|wasted \w+))(?=\.$)
  - id: seemed-and-was
    sentences: 2
    scored: true
    unless: \ufffc
    match: |-
      (?P<x>(?:used to (?:think|believe)|(?:i|we) (?:thought|assumed)|what (?:looks|looked|seems
      |seemed) like|it(?:'s| is) tempting to|forget|was supposed to
      |most people think) [^\n]{1,110})\n(?P<y>[^\n]{1,120})
  - id: clipped-reversal
    sentences: 2
    measured: false
    unless: '{fact}'
    message: The second sentence exists to flip the first. Say what you mean about the second thing, with
      a fact.
    match: |-
      ^(?:the|our|my|your|his|her|that|this) {few}{word} (?P<verb>was|is|were|are) {few}{word}(?:\.\n
      |; )(?:the|our|my|your|his|her|its) {few}{word} (?P=verb)(?:n't| not)(?=\.)
  - id: clipped-answer
    sentences: 2
    unless: '{fact}'
    message: The second sentence exists to flip the first. Say what you mean about the second thing, with
      a fact.
    match: |-
      ^(?:{word} ){1,6}(?:don't|doesn't|didn't|isn't|aren't|wasn't|weren't|never|not) [^\n,;]{2,50}(?:\.\n
      |; )(?!(?:i|he|she|we|you|they|it|but|and|that|this|there|some|it's|now|not) )(?:{word} ){1,5}(?:do
      |does|did|is|are|was|were)(?=\.)
  - id: clipped-denial
    sentences: 2
    scored: true
    unless: '{fact}'
    message: The second sentence exists to flip the first. Say what you mean about the second thing, with
      a fact.
    match: |-
      (?P<x>^(?:{word} ){2,8}{word})(?:\.\n|; )(?P<y>(?:{word} ){1,4}(?:doesn't|don't|didn't|won't|can't
      |isn't|aren't|wasn't|weren't))(?=\.)
  - id: seems-but-is
    unless: \ufffc|\d
    match:
      - |-
        what (?:looks|looked|seems|seemed|appears|appeared|feels|felt|presents itself|sounds|we call|(?:i
        |we) (?:had )?(?:took|taken|mistook)) [^\n.;]{3,60}?,? (?:is|was
        |turned out to be),? (?:\w+ )?(?:actually|really|in fact|in truth|often|better understood)
      - |-
        when (?:really,? (?:it|they)|(?:it|they)(?:'s|'re| is| are| was| were) really|what (?:we|it|they
        |you|i) (?:really |actually )?need)\w*
      - stop(?:s|ped)? being [^\n.;]{2,40}? and (?:becomes?|became|starts?|started)
      - |-
        (?:has|have|had) (?:\w+ )?(?:little|nothing|less) to do with [^\n.;]{2,50}? and (?:everything
        |more) to do with
      - ^(?:far |much )?more than an? {few}{word},
      - ^rather than (?:simply|merely|just|treating|viewing|seeing) [^\n,]{3,80},
      - 'a journey(?:,| rather than)(?: not)? a destination'
  - id: pivot-in-one
    scored: true
    unless: \ufffc|\(
    where: running
    match: |-
      (?P<x>(?:isn't|aren't|wasn't|weren't|doesn't|don't|didn't|hasn't|haven't|hadn't|not|never|nothing
      |no|more than|beyond|only) [^\n,;:—]{1,80}?)(?:(?:[;:]| ?—) ?|, (?=only |just ))(?P<y>[^\n]{4,120})
  - id: pivot-in-two
    sentences: 2
    scored: true
    unless: \ufffc|\(
    match: |-
      (?P<x>(?:hasn't|haven't|can't|seldom|nobody|nothing|none|no|more than|beyond|little|tend to|easy to
      |called|on paper,|like to say|looks like|sound
      |call|think|assume|imagine|expected|sounds|surface) [^\n;:—]{1,110})\.\n(?P<y>(?:it|it's|they
      |in practice|i think
      |they're|you've|we|what|mostly|really|in truth|in reality|in fact|underneath|just|but (?:the real
      |what))[ ,][^\n]{1,140})
examples:
  flag:
    - The plan «not only saves money but also» builds trust.
    - This is «not just a database».
    - «It's not just about speed, it's about trust».
    - It «isn't a tool, it's a teammate».
    - «The fix was small. The lesson wasn't».
    - Leadership is «less about answers than about» questions.
    - The form fills in your address, «no guessing».
  allow:
    - The meeting isn't on Tuesday, it's on Wednesday.
    - The limit is 50 MB, not 5 MB.
    - I did not see the sign, but the driver did.
