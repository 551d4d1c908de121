title: Abstraction with no example
category: style
severity: medium
not_in: [commit, fiction, pull-request]
why: Readers test their grasp of a general claim on a case. Without one they can only nod.
advice: Add a case, a figure, or a line of code within three sentences.
question: Is an abstract idea that the reader must grasp left with no example in the three sentences around it?
criteria:
  true: The idea is new and central, and nothing concrete stands near it.
  false: A summary, a familiar idea, or one that a nearby case, figure or code block shows.
examples:
  flag:
    - «Operations should be idempotent.» That property improves resilience. It is central to the design.
  allow:
    - Operations should be idempotent. If the same payment arrives twice, the card is charged once.
