title: Wordy construction
category: consistency
severity: medium
mechanical: true
why: The reader works through several words to get the meaning of one.
advice: Use the short form.
phrases:
  - for the (simple|) reason that -> because
  - until such time as -> until
  - during the course of -> during
  - with the exception of -> except for
  - a sufficient (number|amount) of -> enough
  - in close proximity to -> near
  - on a weekly basis -> weekly
  - on a monthly basis -> monthly
  - on a regular basis -> regularly
  - give~ consideration to -> consider~
  - come~ to the realization -> realize~
  - (is|are|am) of the opinion -> think
  - (is|are) in possession of -> has, have
  - make~ an attempt to -> try~ to
  - has a tendency to -> tends to
  - have a tendency to -> tend to
  - the reason (why|) is because -> because
  - (is|are) indicative of -> indicates, indicate
  - in the not too distant future -> soon
  - at all times when -> whenever
  - during (such time as|the time that) -> while
  - make~ an adjustment to -> adjust~
  - provide~ assistance to -> help~
  - (has|have) the potential to -> can, could
  - take~ into consideration -> consider~
  - make~ a contribution to -> contribute~ to
  - (is|are) reflective of -> reflects, reflect
  - on an annual basis -> yearly
  - on a yearly basis -> yearly
  - subsequent to -> after
  - in the vicinity of -> near
  - put~ in an appearance -> appear~
examples:
  flag:
    - «With the exception of» Ann, we met «on a weekly basis».
  allow:
    - Except for Ann, we met weekly.
