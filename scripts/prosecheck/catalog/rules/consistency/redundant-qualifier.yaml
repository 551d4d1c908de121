title: Redundant qualifier
category: consistency
severity: medium
mechanical: true
why: The qualifier says what the word already means.
advice: Keep the word and cut the qualifier.
phrases:
  - (very|extremely|totally|completely|highly) unique -> unique
  - absolutely essential -> essential
  - (completely|totally) unanimous -> unanimous
  - completely finished -> finished
  - match: (completely|totally) eliminate~ -> eliminate~
    unless: |-
      (?:not|n't|\b(?:never|unable|impossible|hard|difficult|or|even|nearly|almost))(?: \w+){0,2} @@
  - end result~ -> result~
  - final outcome~ -> outcome~
  - past history -> history
  - advance planning -> planning
  - advance warning -> warning
  - added bonus -> bonus
  - free gift~ -> gift~
  - basic fundamentals -> fundamentals
  - basic essentials -> essentials
  - match: true facts -> facts
    unless: \b(?:false|lies?)\b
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
  - various different -> various
  - same exact -> same
  - mutual cooperation -> cooperation
  - ATM machine~ -> ATM
  - PIN number~ -> PIN
examples:
  flag:
    - The «end result» is a «very unique» garden.
    - We «reverted back» to the old plan.
  allow:
    - The result is a unique garden.
    - A filter cannot completely eliminate the noise.
    - Give two true facts and a false one.
    - Several different people turned the reply back into a table.
