title: Recap ending
category: ai_patterns
severity: medium
unslop: 25
semantic: true
priority: 47
covers: sentence
whole_document: true
trained: true
not_in: [academic]
why: >-
  In a short piece the reader still remembers the points, so a summary spends the last lines on nothing.
advice: End on your last new point, or on what the reader should do next.
question: Does the close only repeat what the piece has already said?
criteria:
  true: The last paragraph restates earlier points and adds nothing.
  false: The close adds a decision, a next step or a new fact.
message: This close repeats what the reader has just read. End on your last new point.
patterns:
  - id: summing-up
    where: closing
    match: ^(?:in (?:conclusion|summary)|to (?:sum (?:it (?:all )?)?up|summari[sz]e|recap))(?=[,:])
examples:
  flag:
    - |-
      The cache cut load times by half.

      It also lowered our bill.

      «In conclusion», the cache made the site faster and cheaper.
  allow:
    - |-
      The cache cut load times by half.

      Next month we turn it on for images.
