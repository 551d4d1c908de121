title: Limp verb
category: style
severity: low
why: In the sentence that explains how something works, the verb has to carry the explanation.
advice: Use the verb that names the action.
question: Does a key explanation rest on "does", "gets" or "makes" where an exact verb would say what happens?
criteria:
  true: The sentence is the one that explains the mechanism, and its verb could stand for almost any action.
  false: An auxiliary, an idiom, or a passing sentence that nothing depends on.
examples:
  flag:
    - The scheduler «does the work on» the queue and gets the jobs out.
  allow:
    - The scheduler sorts the queue by deadline and starts the first job.
