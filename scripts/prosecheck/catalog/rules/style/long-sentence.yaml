title: Long sentence
category: style
severity: medium
unslop: 28
covers: sentence
detector: style.long_sentence.long_sentence
not_in: [fiction]
why: >-
  By the end of a very long sentence, the reader has lost its beginning. One that is barely over the limit,
  or that a semicolon, a colon or brackets already divide, is only a suggestion.
advice: Split it where the thought turns.
examples:
  flag:
    - >-
      «When the nightly job starts it reads every order from the day before, checks each one against the price
      list that was in force at the time, writes the differences to a report for the finance team, and then
      waits for someone to approve the refunds.»
  allow:
    - >-
      When the nightly job starts, it reads every order from the day before. It checks each one against the
      price list that was in force at the time and writes the differences to a report. Then it waits for
      someone in the finance team to approve the refunds.
