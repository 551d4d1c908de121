title: Aphorism
category: ai_patterns
severity: medium
humanizer: 32
semantic: true
priority: 35
covers: sentence
whole_document: true
detector: semantic.slogans.aphorism
why: A quotable line feels like a conclusion, but it is too general to be wrong or to be used.
advice: Say the specific thing, or end a sentence earlier.
question: Does a slogan or maxim stand in place of a point, above all as the last line?
criteria:
  true: A general, quotable line could be printed on a poster with no context.
  false: The line states a fact, an instruction or a claim about this subject.
measured: true
patterns:
  - id: maxim-mould
    unless: \d|\ufffc
    where: running
    message: A slogan stands where a point should. Say the specific thing, or cut the line.
    match:
      - |-
        ^(?:(?:and|but|because|sometimes|often|in the end|after all),? )*the (?:best|\w+est
        |most \w+) {few}{word}(?:, [\w' ]+,)? (?:is
        |are) (?:often |always |usually |sometimes )?the (?:ones?|kind) [^\n]+
      - ^[^\n]{0,40}(?:is|are) only as \w+ as [^\n]+
      - |-
        ^[^\n]{0,30} is (?:the art of|a journey|not a destination|the new \w+\.|the (?:currency|language
        |architecture|enemy|price) of)[^\n]*
      - |-
        ^(?:because )?(?:some things|sometimes,? the (?:\w+est|best|most)|the future belongs to
        |life is too short) [^\n]+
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
