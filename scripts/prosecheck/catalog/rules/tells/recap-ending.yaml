title: Recap ending
category: ai_patterns
severity: medium
unslop: 25
semantic: true
priority: 47
covers: sentence
whole_document: true
why: >-
  In a short piece the reader still remembers the points, so a summary spends the last lines on nothing.
advice: End on your last new point, or on what the reader should do next.
question: Does the close only repeat what the piece has already said?
criteria:
  true: The last paragraph restates earlier points and adds nothing.
  false: The close adds a decision, a next step or a new fact.
measured: true
message: This close repeats what the reader has just read. End on your last new point.
patterns:
  - id: summing-up
    where: closing
    unless: ^overall[^\n]*(?:%|\ufffc)
    match: |-
      ^(?:(?:so|and),? )?(?:in (?:conclusion|summary|sum|short|closing|essence)|to (?:sum (?:it (?:all )?)?up
      |summari[sz]e|recap|conclude|wrap up)|all (?:in all|told)|taken together|as (?:we have|we've
      |this \w+ has) (?:seen|shown|explored|covered)|there you have it|overall)(?=[,:])
  - id: summing-up
    where: closing
    match: |-
      ^in this (?:post|article|tutorial|guide|chapter|essay|piece|section),? (?:we|you|i)(?:'ve
      | have)? (?:\w+ed|saw|built|learnt)|(?:we've|we have|this (?:guide|post|article) has) (?:covered
      |explored|traced|walked through)|(?:which|that) brings us (?:back|to the end)|^together,? these \w+
      |^by following these (?:\w+ )?(?:steps|tips|guidelines|strategies|practices)
  - id: summing-up
    where: closing
    match:
      - |-
        ^(?:so,? )?(?:looking back|bottom line|the verdict|once (?:more|again)|to restate|as (?:outlined
        |discussed) above|in the end)(?=[,:])(?=[^\n]*,[^\n]*, (?:and|or) )
      - if there(?:'s| is) one (?:takeaway|(?:thing|lesson) to (?:take|remember))|if you remember (?:nothing else|only)
  # A close that is checked by itself has its summing-up first.
  - id: summing-up
    where: opening
    match: |-
      ^(?:in conclusion|to recap|to sum (?:it (?:all )?)?up|as we've (?:seen|covered))(?=[,:])
      |^in this (?:post|article|tutorial|guide),? we(?:'ve| have)? (?:explored|covered|learned|saw)
  - id: last-paragraph
    scored: true
    where: closing
    unless: \ufffc
    match: |-
      ^(?:by \w+ing|with|whether|ultimately|in the end|looking back|so|that's|throughout|along the way
      |you've|you now|we've|from)[ ,][^\n]{20,240}
examples:
  flag:
    - «To recap», we moved the queue. It was slow. Now it is quick. Nobody waits. We can all go home.
    - |-
      The cache cut load times by half.

      It also lowered our bill.

      «In conclusion», the cache made the site faster and cheaper.
  allow:
    - |-
      The cache cut load times by half.

      Next month we turn it on for images.
