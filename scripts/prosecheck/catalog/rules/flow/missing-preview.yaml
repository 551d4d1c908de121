title: Hard section with no preview or summary
category: flow
severity: medium
not_in: [commit, fiction, pull-request]
why: In a long, hard section the reader needs to know where it leads, and afterwards what to keep.
advice: Open with a sentence on what the section establishes, or close with the result.
question: Does a long, hard section start with no word on where it leads, or stop with no word on its result?
criteria:
  true: It has several dependent steps, and the reader cannot tell what they add up to.
  false: A short or easy section, or a reference entry. Never ask for an announcement that says nothing.
examples:
  flag:
    - "## Elections\n\n«Each node raises its term and starts a timer.» (Nine dense paragraphs follow.)"
  allow:
    - "## Elections\n\nAn election picks one leader in three steps: a timeout, a vote, and a heartbeat."
