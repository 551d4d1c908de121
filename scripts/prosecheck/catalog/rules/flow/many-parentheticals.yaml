title: Many parentheticals
category: flow
severity: medium
detector: flow.asides.many_parentheticals
options:
  asides: 3
  words_apart: 25  # The most words of the paragraph for each aside.
not_in: [academic, commit, pull-request]
why: Each aside takes the reader off the line of thought, and after several the line is gone.
advice: Keep one aside; work the others in or cut them.
examples:
  flag:
    - The server «(an old one) failed on Monday (as usual), so the team (or most of it)» went home.
  allow:
    - The server (an old one) failed on Monday, so the team went home.
    - Earlier work (Oke 2019) on queues (see the appendix) and caches (Lind and Bell 2021) agrees.
    - Pack tools (like a saw), food (like rice), and clothes (like socks).
    - Rows are added (from the nightly feed), merged (after review), and dropped (on expiry).
    - We sort jobs into "hot" (someone is waiting for the result), "warm" (it is due by the morning) and "cold" (nobody has asked for it).
    - Read the first note (*Why the pump keeps on failing*), the second (*What a new one would cost*) and the third (*Who is going to pay*).
