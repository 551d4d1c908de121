title: Abbreviation not spelled out
category: consistency
severity: medium
detector: consistency.abbreviations.unexplained_abbreviation
not_in: [commit, fiction, pull-request]
why: A reader who does not know the letters cannot even guess.
advice: Spell it out at its first use. If your readers all know it, add it to the wordlist.
examples:
  flag:
    - Send the «QBR» to your manager by Friday.
    - Our «SLA» is strict. The service level agreement (SLA) allows an hour a year.
    - The «QRB» said no, so ask the QRB again.
  allow:
    - The service level agreement (SLA) is strict. The SLA allows an hour a year.
    - The CEO sent a PDF about the API.
    - Do NOT open the door before chapter XIV.
    - Send the quarterly summary, or QBR, to your manager.
    - We train on the QRVT dataset, and test on QRVT too.
    - Read the service level agreement or SLA first. Each service level agreement (SLA) runs a year.
    - The worker calls `stop` when it gets a SIGHUP.
    - MAL wrote the first draft, and MAL still likes it.
    - The page was reviewed by JRT on Monday.
