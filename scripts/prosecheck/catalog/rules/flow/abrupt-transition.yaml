title: Abrupt change of topic
category: flow
severity: medium
not_in: [commit, fiction, pull-request]
why: When the subject changes without warning, the reader looks for a link that is not there.
advice: Say how the new topic follows from the last, or give it a heading.
question: Does the text jump to a new topic with nothing to connect it to the one before?
criteria:
  true: A reader would wonder whether a paragraph is missing.
  false: A heading, a scene break or a list marks the change, or the link is plain.
examples:
  flag:
    - "The cache halves the build time.\n\n«Passwords need twelve characters.»"
  allow:
    - "The cache halves the build time.\n\nBecause it is shared, it needs a password."
