title: Faux insight
category: ai_patterns
severity: medium
humanizer: 27
semantic: true
priority: 52
covers: clause
trained: true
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
      - what most (people|teams|managers|developers|companies) (get wrong|miss|overlook)
  - match:
      - at (its|their) (very|) core
    unless: \b(?:has|have|with|had|is|sits|lies|iron|temperature|molten) (?:[\w\ufffc-]+ ){0,5}@@ ?(?:[.;]|and\b)
examples:
  flag:
    - «The real question» is who pays.
    - «At its core», a budget is a list of choices.
    - Here is «what nobody tells you» about sourdough.
    - «What most managers get wrong» is the timing.
  allow:
    - The planet has iron at its core.
    - Nobody told the driver about the detour.
