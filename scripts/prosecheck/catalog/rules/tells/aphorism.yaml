title: Aphorism
category: ai_patterns
severity: medium
humanizer: 32
semantic: true
priority: 35
covers: sentence
whole_document: true
trained: true
why: A quotable line feels like a conclusion, but it is too general to be wrong or to be used.
advice: Say the specific thing, or end a sentence earlier.
question: Does a slogan or maxim stand in place of a point, above all as the last line?
criteria:
  true: A general, quotable line could be printed on a poster with no context.
  false: The line states a fact, an instruction or a claim about this subject.
message: This is a slogan where a point should be. Cut it, or say the specific thing.
examples:
  flag:
    - |-
      We cut the roadmap to two projects and shipped both.

      «The best plan is the one you actually follow.»
    - |-
      I stopped tracking every hour last spring.

      «Attention is a currency, and we spend it carelessly.»
  allow:
    - |-
      We cut the roadmap to two projects and shipped both.

      The third moves to the next quarter.
