title: Signposting
category: ai_patterns
severity: medium
humanizer: 28
priority: 42
why: Announcing that you are about to explain takes as long as starting to.
advice: Cut the announcement and begin.
question: Does the text announce what it is about to do without saying anything?
criteria:
  true: The sentence could go and the reader would miss nothing.
  false: It tells the reader what a section covers, or what to skip.
message: '"{quote}" announces and says nothing. Cut it and begin.'
phrases:
  - match:
      - (let's|let us) (dive|jump|dig) (right|straight|) (in|into)
      - (let's|let us|let me) break (this|it|that|things) down
      - without further ado
measured: true
patterns:
  - id: lets-go
    unless: \ufffc|\"
    where: running
    match:
      - |-
        (?:let's|let us|let me) (?:unpack|explore(?= (?:how|what|why|some|this|these|it)\b|[.:!])|delve|embark
        |take a (?:closer|deeper) look(?! at the \w+ \w+)
        |take a deep dive|take (?:it|this) (?:one )?step|walk (?:you )?through (?:it|this|what|how)
        |get (?:started|into it|to it)|set the stage|break down|talk about|be honest|explain(?=[.:]))
      - |-
        (?:we'll|we will|i'll|we're going to|i want to) (?:unpack|dive (?:deep )?into|delve into
        |take a (?:closer look|deep dive)|pull back the curtain|walk you through)
  - id: here-it-comes
    unless: \"
    where: running
    match:
      - |-
        {opening}here(?:'s| is) (?:how it (?:all )?(?:works|comes together)|what you need to know|(?:a
        |the) (?:quick |full |brief )?(?:rundown|breakdown|picture)|what's going on|why(?=[.:]))
      - |-
        buckle up|let that sink in|read on to (?:discover|find out|learn)|(?:sections|paragraphs
        |pages) that follow,? (?:we will |will )?(?:explore|walk|unpack)|stay tuned
  - id: here-it-comes
    unless: \"
    where: running
    match: |-
      ^(?:and |but )?now,? (?:for|on to|comes) the \w+(?: \w+)? (?:part|bit|stuff)|(?:think about
      |sit with) (?:it|that|this)(?: \w+)? for a (?:second|moment|minute)
      |here's everything you need to know|(?:let|letting) you in on (?:something|a secret)
      |take a moment to (?:walk|explain|unpack)|worth stepping back|get ready (?:for|to) (?:a deep )?dive
  - id: announcement
    scored: true
    unless: \ufffc|\"|\d
    where: running
    match: |-
      {opening}(?:let's|let me|here's|here are|i'll|i want to|read on|in this (?:post|article|session
      |talk|guide)),? [^\n]{2,100}
examples:
  flag:
    - «Let's dive in».
    - «Let's break this down».
    - «Without further ado», the results.
    - «Let me explain».
  allow:
    - Section 3 covers retries; skip it if you use the client.
    - Let's rename the variable to `total`.
