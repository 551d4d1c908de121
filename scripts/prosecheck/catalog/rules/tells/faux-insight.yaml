title: Faux insight
category: ai_patterns
severity: medium
humanizer: 27
semantic: true
priority: 52
covers: clause
why: Announcing that you see what others miss asks for credit before the point has earned it.
advice: Cut the announcement and make the point.
question: Does the writer claim to see a deeper truth that others miss?
criteria:
  true: A point is framed as the real, hidden or untold one.
  false: A specific mistaken belief is named and corrected with evidence.
message: '"{quote}" promises what others miss. Cut it and make the point.'
phrases:
  - match:
      - the real question
      - what (nobody|no one) (ever|) (tells|told) you
  - match:
      - at (its|their) (very|) core
    unless: \b(?:has|have|with|had|is|sits|lies|iron|temperature|molten) (?:[\w\ufffc-]+ ){0,5}@@ ?(?:[.;]|and\b)
measured: true
patterns:
  - id: the-real-thing
    unless: |-
      \ufffc|actual (?:work|cost|value|test|point|answer|part|problem|power|issue|reason|failure)|(?:true
      |real|larger|bigger|hidden) (?:value|part|power)|real test(?:,| will)
    where: running
    match: |-
      the (?:more )?{fuss} (?:issue|problem|truth|story|lesson|insight|test|work|answer|point|danger|cost
      |magic|secret|challenge|value|win|reason|risk|shift|part|skill|power|bottleneck|takeaway|question
      |failure|culprit|prize|benefit|payoff)(?=,| here| is| was| isn't| lies| begins| will| of|\.|:)
  - id: what-others-miss
    match:
      - |-
        (?:what|thing|part|detail|truth|secret|something) (?:that )?(?:almost |so )?(?:nobody|no one
        |most {few}{word}|everyone|few people|many people|people|the guidebooks|the headlines
        |they) (?:ever |often |really |never |rarely |don't |fail to |tend to |likes to |wants to |will |wo
        n't )?(?:tells? you|talks? about|mentions?|admits?|miss(?:es)?|overlooks?|gets? wrong|glosses over
        |warns? you|grasp|reali[sz]es?|says? out loud|puts on|skips?|leaves? out|teach(?:es)?)
      - |-
        (?:what|thing) (?:the|no|most) {few}{word} (?:won't|will|don't|doesn't|never) tell you
        |hardly anyone (?:teaches|mentions|talks about|notices)|would rather you didn't know
        |what i wish (?:i'd|i had|someone had) (?:known|told)|everyone is wrong
      - |-
        (?:nobody|no one) (?:ever |really )?(?:talks about|tells you|warns you|prepares you)|what (?:people
        |most people) don't (?:understand|reali[sz]e|see)|most (?:people|teams|leaders|companies
        |of us) (?:think|assume|believe|get (?:this|it) wrong|are asking|miss)
  - id: under-the-surface
    unless: \ufffc
    where: running
    match: |-
      {opening}(?:at (?:its )?heart|strip away|look closer|dig deeper|beneath the surface
      |contrary to (?:what|popular))|what(?:'s| is| was) (?:really|actually) (?:going on|happening
      |at stake)|(?:asking|solving) the wrong (?:question|problem)|(?:that|this) misses (?:the (?:real
      |deeper|bigger)|what)|(?:it's|is) (?:really|actually) (?:a story )?about|(?:masquerading
      |disguised) as an? \w+ problem|here's the (?:thing|truth|secret)|the (?:key|core|crucial) insight
      |the open secret|the (?:more (?:useful|interesting|important) question|question (?:that matters|worth asking))
  - id: revelation
    scored: true
    unless: \ufffc|\"|\(
    where: running
    match: |-
      (?:^|(?<=[,;:—] )|(?<=—))(?:{word} ){0,9}?(?P<x>real|really|truth|secret|deeper|underneath|underlying|hidden|miss|misses
      |missing|missed|overlook|overlooks|overlooked|nobody|wrong|rarely|fundamentally|disguise|wisdom
      |unpopular|unnoticed|at heart|at bottom|better question|gets lost|most people)(?: {word}){0,12}(?! ?\w)
examples:
  flag:
    - «The real question» is who pays.
    - «At its core», a budget is a list of choices.
    - Here is «what nobody tells you» about sourdough.
    - «What most managers get wrong» is the timing.
  allow:
    - The planet has iron at its core.
    - Nobody told the driver about the detour.
