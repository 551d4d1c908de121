title: Missing transition
category: flow
severity: medium
not_in: [commit, fiction, pull-request]
why: Two statements side by side do not say whether one is a cause, an exception, or a next step.
advice: Add the word or clause that states the relation.
question: Do two neighboring statements on one topic leave the reader to guess how they are related?
criteria:
  true: The second contradicts or results from the first, and reads as a mistake without a link.
  false: The order alone makes the relation clear.
examples:
  flag:
    - The cache makes builds faster. «We turned it off.»
  allow:
    - The cache makes builds faster, but it served stale files, so we turned it off.
