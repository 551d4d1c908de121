title: Too many passives
category: style
severity: medium
measure: true
detector: style.passives.passive_share
options:
  min_passives: 3
not_in: [academic, commit, fiction, pull-request]
why: One passive is often right. A text full of them hides who does what.
advice: Put the one who acts first.
examples:
  flag:
    - The form is filled in online. «It is then checked by a clerk.» A letter is sent within a week.
  allow:
    - You fill in the form online. A clerk checks it. A letter is sent within a week.
    - The shed was green and I was tired.
