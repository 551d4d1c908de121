title: Shift in tone
category: consistency
severity: low
judge_only: true
why: A sudden change of register sounds like a second writer.
advice: Bring the passage into the tone of the rest.
question: Is a passage much more formal or much more casual than the text around it?
criteria:
  true: The register jumps, and nothing in the subject calls for it.
  false: A quotation, a warning, or a joke that plainly means the contrast.
examples:
  flag:
    - The committee reviewed all four bids. «Two were, like, totally bonkers.»
  allow:
    - The committee reviewed all four bids. Two were far over budget.
