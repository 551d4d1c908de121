title: Signposting
category: ai_patterns
severity: medium
humanizer: 28
priority: 42
trained: true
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
  - match: let me explain
    only: ^@@\.$
examples:
  flag:
    - «Let's dive in».
    - «Let's break this down».
    - «Without further ado», the results.
    - «Let me explain».
  allow:
    - Section 3 covers retries; skip it if you use the client.
    - Let's rename the variable to `total`.
