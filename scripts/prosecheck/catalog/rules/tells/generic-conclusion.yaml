title: Generic conclusion
category: ai_patterns
humanizer: 25
unslop: 25
severity: medium
priority: 45
why: A hopeful close that would fit any piece tells the reader nothing about this one.
advice: End on the last fact, or on what happens next and when.
message: '"{quote}" could close any piece. Say what happens next, or stop sooner.'
phrases:
  - match:
      - (exciting|bright|brighter|better|great) (times|days|things|possibilities|opportunities) (lie|lay|are|) ahead
      - (a|an|another) (major|big|huge|significant|important|positive|promising|crucial|bold|) step in the right direction
      - the (possibilities|opportunities) (are|seem|were|seemed) (truly|virtually|) (endless|limitless|boundless|infinite)
      - only time (will|would) tell
      - the best is yet to come
      - (the|this|our) (journey|adventure) continues
      - (the|a) (future|tomorrow) (filled|brimming|full) (with|of) (hope|promise|possibility|possibilities)
      - (endless|limitless|infinite|boundless) (possibilities|potential)
      - (a|the) world of (possibilities|possibility|opportunities|opportunity)
      - the promise of (a new day|a new beginning|new beginnings|tomorrow|a brighter|a better|what's to come|things to come)
      - (can't|cannot) wait to see (what the future|where this|what comes next|what's next|what you)
      - (excited|eager) to see (what the future|where this journey|what lies ahead|what comes next)
      - (here's|here is) to (many more|the next chapter|new beginnings|a bright|the future)
      - (will|would) (undoubtedly|surely|no doubt) (continue to|play|shape|remain)
      - (face~|embrace~|meet~) (whatever|the challenges that) (came|comes|lay|lie|lies)
      - the sky is the limit
      - (journey|story|adventure|work) (has|had) (only|just|only just) begun
      - (journey|story|adventure) (is|was) (just|only|only just) beginning
      - (journey|story|adventure|fight|battle) (is|was) far from over
      - one thing (is|was|remains|remained) (certain|clear|for sure|for certain)
      - journey (toward|towards) (excellence|success|greatness)
      - (a|an) (brighter|greener|more sustainable|more equitable|more inclusive|more hopeful) (future|tomorrow)
      - (for|in the) generations to come
      - (ready|prepared) (to face|for|to embrace|to take on) whatever
      - whatever (the future|tomorrow) (holds|held|brings|brought|may hold|might hold|may bring|might bring)
      - whatever (challenges|trials|adventures|obstacles|) (lay|lie|lies|may lie|might lie) ahead
      - (would|will) never be the same again
      - (open~|pave~) (up|) (new|exciting|promising) (avenues|possibilities|doors|horizons|frontiers)
      - (poised|well-positioned|well positioned) (for|to) (continued|thrive|revolutionize|transform|shape|growth|success)
      - the future (is|looks) (full of|filled with) (promise|possibility|possibilities)
  - match: (this|it|that) (is|was) (just|only) the beginning
    unless: '@@ of (?!(?:a|an|our|their|her|his|my|what|something)\b)'
patterns:
  - id: bright-future
    match: '(?:the|its|their|our) future(?: (?:of|for)(?: {word}){1,5})? (?:looks|is|seems|remains|looked|seemed|appears|has never looked) (?:{word} )?(?:bright|brighter|promising|exciting)'
examples:
  flag:
    - «The future looks bright» for the firm.
    - «The future of solar power is incredibly promising».
    - «Exciting times lie ahead».
    - This is «a major step in the right direction».
    - They called the law «a major step in the right direction».
    - «Only time will tell».
  allow:
    - The firm opens two more shops in May.
    - The kitchen looks bright in the morning.
    - It was only the beginning of March.
    - They crossed the border in search of a better future.
