title: One word for another
why: A word that sounds or looks like the right one passes a spelling check, and stops the reader.
advice: Write the word that you meant.
phrases:
  - match: their -> there
    only: '@@ (?:is|are|was|were|isn''t|aren''t|(?:will|would|may|might|must|should|can) (?:not )?be|ha(?:s|ve) been)(?![\w-])'
  - match: [there -> their, they're -> their]
    only: '@@ own\b(?! (?:a|an|the)\b)'
  - match: [its -> it's, your -> you're, their -> they're]
    only: |-
      @@ (?:(?:a|an|the|not|been|going to|because|also an?|just an?|able to|probably|already (?:an?|been))[ ]
      |(?:possible|important|easy|hard|worth|time|okay|ok|likely|necessary|better|best) (?:to|that|if) )
    unless: '@@ (?:a (?:priori|posteriori)|time to |not \w+ing\b)'
  - match: your -> you
    only: '@@ (?:are|have|should|would|could|don''t|can''t|(?:can|will|may|must) (?:be|also|not|need|have|use|see)|(?:want|need) to (?:be|use|do)) '
  - match: [it's -> its, you're -> your, they're -> their, who's -> whose]
    only: |-
      @@ own\b|\b(?:of|in|on|into|from|with|by|at|for|to|via|through) @@ (?!(?:not|all|time|just|only|ok|okay
      |fine|true|done|me|you|it|that|this|what|how|so|too|here|there|now|over|who|up|in|on|right|good)\b)
      [a-z]+(?<!ing)(?<!ed)(?<!ly)(?:[.,;]|$)
  - match: then -> than
    only: |-
      \b(?:rather|other|(?:is|are|be|much|no|far|even|slightly|any|bit) (?:more|less|better|worse|faster|slower
      |larger|smaller|bigger|higher|lower|greater|easier|harder|longer|shorter|older|simpler)) @@ (?!(?:you|we|it|they|i)\b)
      |\b(?:more|less|fewer|greater) @@ (?:\d|(?:one|once|two|three|ten|half|enough|ever|just|an?)\b)
    unless: '\b(?:each|the|or) other @@|\bif\b.* (?:is|are) \w+ @@'
  - match: than -> then
    only: '(?:^|\band )@@ (?:you|we|it|they|i|the) '
    unless: '(?:er|more|less|other|rather)\b.* and @@'
  - match: [(could|should|would|must|might) of]
    only: '@@ (?:been|had|done|gone|known|seen|made|taken|got|[a-z]+ed)\b'
    message: In "{quote}", write "have" for "of".
  - match: many -> may
    only: '(?:^|\b(?:if|while|but|and|so) )(?:you|we|it|they|this) @@ |@@ (?:be|not (?:be|have|always)|also be) '
  - match: thing -> think
    only: '\b(?:i|we|they|(?:if|unless|when|do|might) you|don''t) @@ '
  - match: nothing -> noting
    only: '\bworth @@(?: here)? that\b'
  - match: weather -> whether
    only: '@@ or not\b|\b(?:on|of|decide|determine|check|know|see) @@ (?:the|it|you|they|we|a|an|to) '
  - match: loose -> lose
    only: '\b(?:will|would|could|might|may|can|won''t|don''t|you|we|they|to) @@ (?:the|a|an|your|their|our|its|any|all|it|some|data|track|money)\b'
  - match: loosing -> losing
  - match: affect -> effect
    only: '\b(?:an|no|side|take|takes|took|into|same|any) @@(?:[.,]| (?:on|of)\b)'
  - match: effect -> affect
    only: '\b(?:not|doesn''t|don''t|won''t|will|may|can|could|adversely|negatively) @@ (?:the|your|our|how|you|us|other|any)\b'
    unless: '@@ \w+ (?:\w+ )?(?:change|transfer|cure|repair|escape|transition)'
  - match: to (much|many|late|early|big|small|hard|large|high|low)
    only: '\b(?:is|are|was|it''s|way|far|bit) @@(?:[.,]| (?:to|for)\b)'
    message: In "{quote}", write "too" for "to".
  - match: too -> to
    only: '\b(?:want|wants|need|needs|able|going|have|has|how|order|due|trying) @@ (?:be|do|use|get|make|see|go|the|a|an)\b'
  - match: form -> from
    only: '\b(?:comes?|came|coming|away|apart|derived|different|ranging|taken|removed|moved|copied|inherited|benefit|aside) @@ (?:the|a|an|our|your|their|this|it|them)\b'
    unless: '\ba (?:\w+ )?\w+ @@'
  - match: were -> where
    only: '\b(?:case|place|situation|point|scenario)s? @@ (?:you|we|it|they|i|there) '
  - match: where -> were
    only: '^(?:we|they|there) @@ |\b(?:we|they|there) @@ (?:able|not|no|going|supposed)\b'
  - match: (it|he|she|there) as
    only: '(?:^|\b(?:if|when|because|but) )@@ '
    message: In "{quote}", write "has" or "was" for "as".
  - as been -> has been
  - match: (quite|such|as|is) and (example|error|option|argument|alternative|instance|object|array|issue)
    message: In "{quote}", write "an" for "and".
  - match: (can|could|should|would|must|may|will|cannot) by
    only: '@@ (?:able|done|made|[a-z]{2,}ed)\b'
    message: In "{quote}", write "be" for "by".
  - match: no -> not
    only: '\b(?:does|do|did|will|should|could|would|can|must|may) @@ (?:be|have|need|want|exist|work|support|seem|know|include|allow|require) '
    unless: '\b(?:does|do|did) @@ (?:work|support)'
  - match: not longer -> no longer
    only: '\b(?:is|are|will|can) @@ (?!than\b)'
  - match: chose -> choose
    only: '\b(?:to|can|will|may|must|should|could|would|might|please) @@ '
  - match: lead -> led
    only: '\b(?:has|have|had) @@ (?:to|us|me|them)\b'
  - match: advice -> advise
    only: '\b(?:i|we|would|strongly|please) @@ '
  - match: principle -> principal
    only: '\b(?:the|a|its|our) @@ (?:reason|cause|goal|aim|concern|purpose|author|investigator)\b'
  - match: [setup -> set up, backup -> back up, login -> log in, checkout -> check out, lookup -> look up, shutdown -> shut down, cleanup -> clean up, rollback -> roll back, workaround -> work around]
    only: '\b(?:to|can|will|must|should|please|you|we) @@ (?:a|an|the|your|our|their|this) '
  - based of -> based on
  - (for|to) all intensive purposes -> for all intents and purposes
  - sneak peak -> sneak peek
  - per say -> per se
  - bare in mind -> bear in mind
  - free reign -> free rein
  - in tact -> intact
  - in vein -> in vain
  - baited breath -> bated breath
  - one in the same -> one and the same
  - case and point -> case in point
examples:
  flag:
    - I think «their» is a way to read «it's» own log.
    - The agent reads metrics from «you're» hosts.
    - «Its» a good deal faster, and is much better «then» the last.
    - You «should of» seen it, or you will «loose» the thread.
    - The value «many» also be a list, depending on «weather» the flag is set.
    - We need to «setup» a server.
  allow:
    - Their house is there, and it's on its own.
    - If the load is higher then we add a host.
    - You should of course tie up the loose ends.
    - The setup takes an hour, weather permitting.
    - They mean to effect a change.
