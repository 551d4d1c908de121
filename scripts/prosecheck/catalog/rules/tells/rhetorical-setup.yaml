title: Rhetorical setup
category: ai_patterns
severity: medium
humanizer: 33
semantic: true
priority: 45
covers: sentence
trained: true
why: >-
  A question that you answer at once, or a teaser, makes the reader wait for what one sentence could say.
advice: Give the answer as a statement.
question: Does the writer pose a question only to answer it at once, or tease what comes next?
criteria:
  true: The question or teaser exists for suspense.
  false: The question is open, is put to the reader for an answer, or heads an FAQ entry.
message: This makes the reader wait for the point. Give it as one plain statement.
phrases:
  - (here's|here is|this is) where (it|things) (gets|get) (really|) interesting
examples:
  flag:
    - We moved the job to a queue. «The result?» Fewer timeouts.
    - «Was it hard?» Absolutely.
    - But «here's where it gets interesting».
    - «Why does this matter?» Because people leave.
  allow:
    - Do any resellers store the identifier? We have asked the four largest.
    - |-
      ## Why does it crash?

      The buffer is too small.
