title: New before known
category: flow
severity: medium
not_in: [fiction]
why: A reader can place a new idea only by one that is already familiar.
advice: Start from what the reader has just been told, and end on what is new.
question: Does a passage start from something new, or rely on what comes later, so that it has to be read twice?
criteria:
  true: Turning the order round would let the reader follow at once.
  false: One sentence that opens on a new subject and is still easy to follow.
examples:
  flag:
    - Each write goes to a log. «A compactor with tiered merge rules is what shrinks the log.»
  allow:
    - Each write goes to a log. The log is kept small by a compactor.
