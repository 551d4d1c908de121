title: Vouching for candor
category: ai_patterns
severity: medium
priority: 27
trained: true
why: An assurance that you mean one statement adds no evidence for it, and casts doubt on the others.
advice: Cut the assurance and make the statement.
question: Does the writer vouch for their own candor, with words such as "honestly", "genuinely" or "to be clear"?
criteria:
  true: The words assure the reader of sincerity and could go with no loss.
  false: Honesty is the subject, or "genuine" tells the real thing from a fake.
message: '"{quote}" vouches for your candor and adds nothing. Cut the assurance.'
phrases:
  - match: genuinely -> (remove)
    only: '@@ \w'
    unless: (?:\bnot|n't|\bif|\bunless|\bwhether|\bonly)(?:[ ]\w+){0,3} @@
  - match: (the|my|an|one) (most|) honest (answer|truth|take|assessment|summary|version|conclusion|takeaway|caveat|read|accounting|framing|verdict)
    unless: \b(?:gave|give[sn]?|giving|get|got|wants?|deserves?|expects?|for|need)(?:[ ]\w+)? @@
  - match:
      - (to be|i'll be|let me be|let's be|i want to be|if i'm being) (completely|perfectly|brutally|totally|) (honest|candid|frank|transparent|upfront)
      - (honestly|frankly|truthfully|to be clear)
    only: ^(?:(?:and|but),? )?@@[,:?]
    weak: true
examples:
  flag:
    - The second design is «genuinely» useful.
    - «The honest answer» is that we never measured it.
    - «To be honest», the cache never helped.
  allow:
    - The witness gave an honest answer to each question.
    - The dealer sold us a genuine part.
    - Use the flag only if you genuinely need the old format.
