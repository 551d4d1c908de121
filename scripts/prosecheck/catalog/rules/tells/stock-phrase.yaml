title: Stock phrase
category: ai_patterns
severity: medium
priority: 25
why: The reader has met this phrase so often that it no longer shows them anything.
advice: Say what is particular to this case, or cut the phrase.
phrases:
  - match:
      - (a|in) stark contrast to
      - barely (above|more than) a whisper
      - couldn't shake the feeling
    message: '"{quote}" is a stock phrase. Say what is particular here, or cut it.'
examples:
  flag:
    - Her voice was «barely above a whisper».
  allow:
    - She spoke so low that I had to lean in.
