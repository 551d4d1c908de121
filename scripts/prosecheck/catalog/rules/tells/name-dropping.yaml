title: Name-dropping
category: ai_patterns
severity: medium
humanizer: 2
unslop: 2
priority: 40
covers: sentence
why: >-
  A list of outlets or a follower count says that someone was noticed, and nothing about what was said.
advice: Quote what one of them said, or cut the list.
question: Does the text list outlets, prizes or followings as proof of worth, without saying what they said?
criteria:
  true: Names or counts stand in for substance.
  false: A source is cited for something that it reported.
measured: true
patterns:
  - id: outlets
    cased: true
    unless: \ufffc|\b(?:chapters?|sections?|appendix|figures?|versions?|python|rfc|pep)\b
    message: This lists who took notice and not what they said. Quote one of them, or cut the list.
    match: |-
      (?:[Ff]eatured|profiled|spotlighted|written up|[Aa]s seen|covered|quoted|cited|appeared|published
      |picked up|championed|praised|recogni[sz]ed|showcased|highlighted|coverage|mentions|write-ups
      |shout-outs|attention|notice|acclaim) (?:in|by|on|from) (?:(?:outlets|publications) (?:such as
      |including|like) )?(?:the )?[A-Z][^\n,]{1,35}, (?:the )?[A-Z][^\n,]{1,35}(?:,
      | and) (?:and )?(?:the )?(?:[A-Z][\w&']*(?: [A-Z&][\w']*)*|\w+)
  - id: following
    message: A follower count is no evidence of worth. Say what the work is.
    match: |-
      (?:maintains?|has|have|with) an? (?:active|strong|large|devoted|growing) (?:social media
      |online) (?:presence|following)|(?:an audience|a following
      |a community) of (?:more than |over )?\d[\d,.]*(?: million|k)? (?:across|on|followers)|(?:more than
      |over) \d[\d,.]*(?: million|k)? followers
examples:
  flag:
    - Her work has been «featured in Forbes, Wired, and The Guardian».
    - He «maintains an active social media presence».
  allow:
    - The Guardian reported in May that the plant would close.
    - The option appears in Chrome, Firefox, and Safari.
