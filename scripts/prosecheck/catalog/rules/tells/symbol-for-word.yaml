title: Symbol for a word
category: ai_patterns
severity: medium
priority: 27
trained: true
why: An arrow may mean "causes", "becomes" or "then", and the reader has to work out which.
advice: Write the word that the sign stands for.
question: Does an arrow, a plus or an equals sign do a word's job in a sentence?
criteria:
  true: The sign stands for "leads to", "and" or "means" in running prose.
  false: It is in a menu path, a formula, a table or a mapping of one value to another.
message: 'In "{quote}", a sign does the job of a word. Write the word.'
patterns:
  - id: chain-of-causes
    where: running
    cased: true
    unless: \ufffc|\d|:|\(
    match: '(?P<at>[a-z]+ [a-z]+ (?:→|=) (?:more|less|fewer|no|[a-z]+er) [a-z]+(?: (?:→|=)(?: [a-z]+){1,3})*)\.$'
  - id: arrow-in-a-clause
    where: running
    cased: true
    weak: true
    match: '[a-z]{2,} [a-z]{2,} → [a-z]{2,} [a-z]{2,}'
examples:
  flag:
    - If the «build fails → check the» logs.
    - So «short leases = more retries → longer queues».
  allow:
    - Open Settings → Network → Proxy.
    - The area is `w * h`, so 3 × 4 = 12.
