title: Name-dropping
category: ai_patterns
severity: medium
humanizer: 2
unslop: 2
priority: 40
covers: sentence
trained: true
why: >-
  A list of outlets or a follower count says that someone was noticed, and nothing about what was said.
advice: Quote what one of them said, or cut the list.
question: Does the text list outlets, prizes or followings as proof of worth, without saying what they said?
criteria:
  true: Names or counts stand in for substance.
  false: A source is cited for something that it reported.
message: This lists names in place of what they said. Quote one, or cut the list.
patterns:
  - id: as-seen-in
    match: |-
      (?:been|was|is|as) (?P<at>(?:featured|profiled) in (?:[\w.&' -]{2,30}, ){2,}and [\w&' -]{2,30})
      |(?:maintains|has|keeps) an? (?:active|strong) social media presence
examples:
  flag:
    - Her work has been «featured in Forbes, Wired, and The Guardian».
    - He «maintains an active social media presence».
  allow:
    - The Guardian reported in May that the plant would close.
    - The option appears in Chrome, Firefox, and Safari.
