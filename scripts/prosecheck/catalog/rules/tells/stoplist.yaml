title: Stoplist
category: ai_patterns
severity: critical
always: true
priority: 100
detector: house_lists.stoplist
why: You or your team listed this wording as one never to publish.
advice: Use one of the replacements from the stoplist, or say it another way.
examples:
  files:
    stoplist.txt: |
      leverage -> use
      circle back
      C++
  flag:
    - We are «leveraging» the cache.
    - She «circled back» on Monday.
    - It is written in «C++» for now.
  allow:
    - Call `leverage()` first.
    - It is written in C for now.
