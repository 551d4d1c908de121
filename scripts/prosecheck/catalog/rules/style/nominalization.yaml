title: Verb turned into a noun
category: style
severity: medium
detector: style.nominalizations.nominalization
not_in: [academic]
why: An action written as a noun needs an empty verb to carry it, and loses whoever does it.
advice: Use the verb.
examples:
  flag:
    - «The installation of» the agent takes a minute.
    - We performed «an analysis of» the logs.
  allow:
    - Installing the agent takes a minute.
    - The implementation of the parser is in one file.
