title: Interruption between dashes
category: flow
severity: medium
detector: flow.asides.dash_interruption
options:
  max_words: 4  # Twice that where it is no clause. A shorter interruption is only a suggestion.
habit: dashes
not_in: [fiction]
why: A clause pushed between dashes parts the sentence's beginning from its end.
advice: Finish the sentence first, then add the aside.
examples:
  flag:
    - The server «— which we had bought only last year —» failed on Monday.
  allow:
    - The server failed on Monday — again.
    - Read pages 4–9 and 12–20 first.
