title: Paragraph that adds nothing
category: consistency
severity: medium
why: A paragraph with no new fact, reason or step costs the reader time and trust.
advice: Cut it, or put in what it was meant to say.
question: Could a whole paragraph be deleted with no loss of fact, reason, example or direction?
criteria:
  true: It only restates or praises what is around it.
  false: It tells the reader what comes next and why, or sums up a hard section.
examples:
  flag:
    - "Backups run at midnight.\n\n«Backups are a topic with many sides, and there is much to say about them.»"
  allow:
    - "Backups run at midnight.\n\nA restore takes an hour, so test one before you need it."
