title: Needless words
category: style
severity: medium
judge_only: true
mechanical: true
why: Each word that does no work hides the ones that do.
advice: Cut the words that add nothing.
phrases:
  - match:
      - the question as to whether -> whether, the question whether
      - there is no doubt but that -> no doubt
      - the reason why is that -> the reason is that
      - (call~|draw~) your attention to the fact that -> remind you that
      - aware of the fact that -> aware that
      - unaware of the fact that -> unaware that
      - regardless of the fact that -> although
      - notwithstanding the fact that -> although
      - in actual fact -> in fact
      - as of yet -> yet
      - at a later point in time -> later
      - a long period of time -> a long time
      - in the majority of (cases|instances) -> usually
      - in the month of -> in
      - few in number -> few
      - small in size -> small
      - large in size -> large
      - (is|was) a (man|woman|person) who (is|was) -> is, was
  - match:
      - in a (hasty|hurried) (manner|fashion) -> hastily
      - in a careful (manner|fashion) -> carefully
      - in a (quick|rapid) (manner|fashion) -> quickly
      - in an efficient (manner|fashion) -> efficiently
      - in a consistent (manner|fashion) -> consistently
      - in a safe (manner|fashion) -> safely
      - in a clear (manner|fashion) -> clearly
    unless: '@@ (?:that|which|to|as|with)\b'
  - match: in the process of -> (remove)
    only: |-
      (?:\b(?:is|are|am|was|were)|'re|'m)(?: currently| now| still)? @@ (?!being)\w+ing\b
  - match: regardless of whether or not -> regardless of whether
question: Could a clause lose several words and say exactly the same?
criteria:
  true: Words such as "there is", "who is" or "the fact that" can go, and nothing goes with them.
  false: The words carry emphasis, a limit or the writer's voice, or the cut saves only one word.
examples:
  flag:
    - He packed «in a hasty manner».
    - We are «in the process of» moving the office.
    - She was «unaware of the fact that» the shop had closed.
  allow:
    - He packed hastily.
    - Heat is lost in the process of drying.
