title: Sentences all of a length
category: ai_patterns
severity: low
measure: true
whole_document: true
rhythm: true
detector: tells.uniformity.sentences
options:
  sentences: 7  # Fewer than this have no rhythm to judge.
  variation: 0.33  # The standard deviation of their lengths, as a share of the mean; less under 12 sentences.
not_in: [commit, docs, pull-request]
why: When every sentence takes the same time to read, nothing stands out and attention drifts.
advice: Cut one sentence to its point, and let another run on where the thought does.
examples:
  flag:
    - >-
      «The team met on Monday to plan the work for the spring.» The first task was to list the faults in the old system.
      The second task was to rank them by their cost to us. Most of the faults came from the way we store dates.
      A few of them came from the way we send mail. We agreed to mend the dates before the end of March.
      The mail will have to wait until the summer at least. We will meet again in two weeks to check on progress.
  allow:
    - >-
      We met on Monday. The first task was to list the faults in the old system, which took the whole morning and most of
      the biscuits. Then we ranked them. Most came from the way we store dates, and a few from the way we send mail.
      Dates first. The mail will have to wait until the summer, unless someone has a better idea. Nobody did. We meet again in May.
