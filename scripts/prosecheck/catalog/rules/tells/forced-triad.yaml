title: Forced triad
category: ai_patterns
severity: low
humanizer: 10
unslop: 10
semantic: true
priority: 30
covers: sentence
trained: true
why: >-
  Three items sound complete whether or not there are three things to say, and readers hear the beat before
  the sense.
advice: Keep the one item that you mean, or say something concrete about each.
question: Does the text group things in threes for the rhythm?
criteria:
  true: The three are abstract or near-synonyms, or triads come back to back.
  false: There are three real things to list.
message: These come in three for the rhythm. Keep the one that you mean.
examples:
  flag:
    - The new process is «simple, transparent, and dependable».
    - She leads with «courage, curiosity, and compassion».
  allow:
    - Buy eggs, flour, and milk.
    - The flag is red, white, and blue.
    - Bring a passport, two photos, and the signed form.
    - The sensor reports voltage, current, and temperature.
