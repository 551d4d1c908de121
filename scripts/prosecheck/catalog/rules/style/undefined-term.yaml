title: Undefined term
category: style
severity: medium
not_in: [commit, fiction, pull-request]
why: A reader who meets an unknown term stops following until it is explained.
advice: Say what the term means where it first appears.
question: Is a term that this text's readers would not know used before it is explained?
criteria:
  true: The point depends on the term, and its first use has no definition, gloss or link.
  false: A term that the intended readers know, or one that its sentence makes clear.
examples:
  flag:
    - New to backups? Start by picking a «quiesce window».
  allow:
    - Start by picking a quiesce window, the minutes in which nothing writes to the disk.
