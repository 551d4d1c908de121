title: One word for another
detector: slips.reading.confused_in_labels
why: A word that sounds or looks like the right one passes a spelling check, and stops the reader.
advice: Write the word that you meant.
phrases:
  # A common word is listed with its neighbour, so that no guard has to run at each use of it.
  - match:
      - their (is|are|was|were|isn't|aren't)
      - their (will|would|may|might|must|should|can) be
      - their (has|have) been
    message: In "{quote}", write "there" for "their".
  - match: [there own -> their own]
    unless: '@@ (?:a|an|the)\b'
  - match:
      - its (a|an|the|not|been|because|probably|going to)
      - its (also|just|already) (a|an|been)
      - its (possible|important|easy|hard|okay|ok|likely|necessary|better) (to|that|if)
      - its worth (noting|mentioning)
    unless: '@@ (?:priori|posteriori)|\w+ @@ (?:being|having)\b'
    message: In "{quote}", write "it's" for "its".
  - match: your (a|an|the|not|going to|able to|probably)
    unless: '@@ (?:priori|being|having)\b'
    message: In "{quote}", write "you're" for "your".
  - match: their (not|going to|able to|probably)
    unless: '@@ \w+ing\b'
    message: In "{quote}", write "they're" for "their".
  - match:
      - your (are|have|should|would|could|don't|can't)
      - your (can|will|may|must) (be|also|not|need|have|use|see)
    message: In "{quote}", write "you" for "your".
  - match: [it's -> its, you're -> your, they're -> their, who's -> whose]
    only: |-
      @@ own\b|\b(?:of|in|on|into|from|with|by|at|for|to|via|through) @@ (?!(?:not|all|time|just|only|ok|okay
      |fine|true|done|me|you|it|that|this|what|how|so|too|here|there|now|over|who|up|in|on|right|good)\b)
      [a-z]+(?<!ing)(?<!ed)(?<!ly)(?:[.,;]|$| (?:and|to|of|in|is)\b)
      |@@ (?:name|value|size|type|contents?|purpose|users?|use|output|input|source|goal|features|behaviou?r|api
      |main \w+|primary \w+) (?:is|are|was|has|will|can)\b
  - match:
      - (rather|other) then
    unless: '\b(?:each|the|or) @@|@@ (?:you|we|it|they|i)\b'
    message: In "{quote}", write "than" for "then".
  - match: (more|less|better|worse|faster|slower|larger|smaller|bigger|higher|lower|greater|easier|harder|longer|shorter|older|simpler|fewer) then
    only: '\b(?:is|are|be|much|no|far|even|slightly|any|bit) @@ |@@ (?:\d|(?:one|once|two|three|ten|half|enough|ever|just)\b)'
    unless: '@@ (?:you|we|it|they|i)\b|\bif\b.* (?:is|are) @@'
    message: In "{quote}", write "than" for "then".
  - match: and than -> and then
    unless: '(?:er|more|less)\b.* @@'
  - match: [(could|should|would|must|might) of]
    only: '@@ (?:been|had|done|gone|known|seen|made|taken|got|[a-z]+ed)\b'
    message: In "{quote}", write "have" for "of".
  - match: (you|we|it|they|this) many
    only: '(?:^|\b(?:if|while|but|and|so) )@@ '
    message: In "{quote}", write "may" for "many".
  - match: [many be -> may be, many also be -> may also be, many not be -> may not be]
    unless: '\b(?:how|of|the|that) @@'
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
  - match: (case|cases|place|places|situation|situations|point|scenario) were (you|we|it|they|i)
    message: In "{quote}", write "where" for "were".
  - match: (we|they|there) where
    only: '^@@ |@@ (?:able|not|going|supposed)\b'
    message: In "{quote}", write "were" for "where".
  - match: (it|he|she|there) as
    only: '(?:^|\b(?:if|when|because|but) )@@ '
    message: In "{quote}", write "has" or "was" for "as".
  - as been -> has been
  - match: (quite|such|as|is) and (example|error|option|argument|alternative|instance|object|array|issue)
    message: In "{quote}", write "an" for "and".
  - match: (can|could|should|would|must|may|will|cannot) by
    only: '@@ (?:able|done|made|[a-z]{2,}ed)\b'
    message: In "{quote}", write "be" for "by".
  - match:
      - (does|do|did) no (have|need|want|exist|seem|know|include|allow|require)
      - (will|should|could|would|can|must|may) no (be|have|need|work)
    message: In "{quote}", write "not" for "no".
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
  - match: lets -> let's
    only: '(?:^|^(?:now|so|first|next|then|finally|ok|okay),? )@@ (?:see|say|look|take|start|try|go|get|make|use|do|add|create|assume)\b'
  - match: let's -> lets
    only: '\b(?:it|which|that|this) @@ (?:you|us|them|me)\b'
  - match: (rather|more|less|better|faster|larger|smaller|greater) that
    only: '\brather @@|(?<!would )(?<!''d )\b@@ (?:\d|(?:one|once|two|three|ten|half|enough|ever|just) )'
    message: In "{quote}", write "than" for "that".
  - match: more (better|easier|faster|simpler|harder|worse|clearer|safer|quicker)
    only: '@@(?:[.,]| (?:to|than|for)\b)'
    message: In "{quote}", cut "more".
  - match: (this|which|there) it (a|an|not|no)
    only: '(?:^|, )@@ '
    message: In "{quote}", write "is" for "it".
  - match: (if|when|because|make|makes|making) is (is|was|will|can|has|does|possible|easy|easier|hard)
    only: '(?:^|[,;] |\b(?:to|will|this|which|that|and) )@@'
    message: In "{quote}", write "it" for "is".
  - match: (lot|lots|instead|couple|bunch|variety|regardless) (or|if) (the|a|an|our|your|these)
    only: '(?:^|\ba |, )@@'
    message: In "{quote}", write "of".
  - match: (in|for|to|with|from) of (the|a|an|this|these|our|your)
    message: In "{quote}", cut one of the first two words.
  - match: one of more -> one or more
    unless: '@@ than\b'
  - match: on of the -> one of the
    only: '(?:^|\b(?:is|as|was|in|to|with|for|least|only) )@@'
  - match:
      - (need|needs|want|wants) to now
      - (let us|let me|don't) now
    only: '@@ (?:how|what|about|if|whether)\b'
    message: In "{quote}", write "know" for "now".
  - match: [well know -> well known, a know -> a known, a give -> a given, any give -> any given]
    only: '@@ (?:issue|bug|problem|time|point|value|set|type)s?\b'
  - match: though -> through
    only: '\b(?:go|goes|going|went|gone|walk|pass|passed|passes|read|run|iterate|loop) @@ (?:the|a|an|all|each|this|them)\b'
  - match: trough -> through
    only: '\b(?:go|goes|going|went|walk|pass|passed|read|run|way|\w+ed) @@ (?:the|a|an|all|each|this|them)\b'
  - match: ever -> every
    only: '\b(?:for|on|in|of|to|with|and) @@ (?:single|time|day|other|new|possible)\b'
  - match: quiet -> quite
    only: '\b(?:is|are|was|not|be|it''s) @@ (?:a (?:bit|few|lot)|different|simple|easy|good|sure|useful|right|similar)\b'
  - match: bellow -> below
    only: '\b(?:see|shown|listed|described|example|code|table|list|section|steps) @@'
  - match: fist -> first
    only: '\bthe @@ (?:time|step|one|thing|place|part|line|two|version|release)\b'
  - match: wit -> with
    only: '(?<!\bto )(?<!\bhis )(?<!\bher )(?<!\bthe )(?<!\band )(?<!\bof )@@ (?:the|a|an|your|our|this)\b'
  - match: fro -> for, from
    unless: '\b(?:and|n|&) @@'
  - match: singe -> single
    only: '\ba @@ (?!of\b|mark|on\b)'
  - match: exits -> exists
    only: '\balready @@'
  - match: preform~ -> perform~
    only: '@@ (?:a|an|the|this|better|well)\b'
  - match: manger -> manager
    only: '\b(?:package|project|product|window|password|file|memory|task) @@'
  - (does not|doesn't) exits -> does not exist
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
    - I think «their is» a way to read «it's» own log.
    - The agent reads metrics from «you're» hosts.
    - «Its a» good deal faster, and is much «better then» the last.
    - You «should of» seen it, or you will «loose» the thread.
    - The value «many also be» a list, depending on «weather» the flag is set.
    - We need to «setup» a server.
  allow:
    - Their house is there, and it's on its own.
    - If the load is higher then we add a host.
    - You should of course tie up the loose ends.
    - The setup takes an hour, weather permitting.
    - They mean to effect a change.
