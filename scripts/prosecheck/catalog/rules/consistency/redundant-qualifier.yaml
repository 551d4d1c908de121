title: Redundant qualifier
category: consistency
severity: medium
mechanical: true
why: The qualifier says what the word already means.
advice: Keep the word and cut the qualifier.
phrases:
  - (very|extremely|totally|highly) unique -> unique
  - absolutely essential -> essential
  - (completely|totally) unanimous -> unanimous
  - completely finished -> finished
  - (completely|totally) eliminate~ -> eliminate~
  - end result~ -> result~
  - final outcome~ -> outcome~
  - past history -> history
  - advance planning -> planning
  - advance warning -> warning
  - added bonus -> bonus
  - free gift~ -> gift~
  - basic fundamentals -> fundamentals
  - basic essentials -> essentials
  - true facts -> facts
  - new innovation~ -> innovation~
  - unexpected surprise~ -> surprise~
  - close proximity -> proximity
  - (general consensus|consensus of opinion) -> consensus
  - revert~ back -> revert~
  - repeat~ again -> repeat~
  - collaborate~ together -> collaborate~
  - combine~ together -> combine~
  - merge~ together -> merge~
  - still remain~ -> remain~
  - ATM machine~ -> ATM
  - PIN number~ -> PIN
examples:
  flag:
    - The «end result» is a «very unique» garden.
    - We «reverted back» to the old plan.
  allow:
    - The result is a unique garden.
