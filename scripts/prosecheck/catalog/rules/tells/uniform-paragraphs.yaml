title: Paragraphs all of a size
category: ai_patterns
severity: low
measure: true
whole_document: true
rhythm: true
detector: tells.uniformity.paragraphs
options:
  paragraphs: 5
  words: 20  # Shorter paragraphs, on average, are notes or verse.
  variation: 0.2  # The standard deviation of their lengths, as a share of the mean.
not_in: [commit, docs, pull-request]
why: Equal paragraphs give every point the same weight, though some deserve a line and others a page.
advice: Give the main point more room, and cut a minor one to a sentence.
examples:
  flag:
    - |
      «The team met on Monday.» The first task was to list the faults in the old system, and it took all morning.

      Then we ranked the faults by their cost. Most of them came from the way that we store dates and times.

      A few came from the way we send mail. Nobody has touched that code since the person who wrote it left.

      We agreed to mend the dates by March. The mail will have to wait until the summer, or perhaps the autumn.

      We meet again in two weeks. By then each of us will have read the old code and made a list.
  allow:
    - |
      The team met on Monday.

      The first task was to list the faults in the old system, and it took all morning. Then we ranked the faults by
      their cost. Most of them came from the way that we store dates and times, and a few from the way we send mail.

      Nobody has touched that code since the person who wrote it left.

      We agreed to mend the dates by March. The mail will have to wait until the summer, or perhaps the autumn.

      We meet again in two weeks, and by then each of us will have read the old code and made a list.
