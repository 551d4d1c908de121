title: Metaphor for a plain thing
category: ai_patterns
unslop: 26
severity: low
priority: 5
why: A borrowed noun such as "bedrock" or "north star" makes the reader work out which plain thing is meant.
advice: Name the thing itself.
phrases:
  - match:
      - north star -> goal
      - flywheel -> cycle
      - substrate -> base
      - bedrock -> basis
      - nexus -> link, center
      - (linchpin|lynchpin) -> main part
      - (cornerstone|cornerstones) -> basis
      - scaffolding -> structure
      - lifeblood -> main support
      - backbone -> main part
    only: \b(?:our|their|its|your|team's|company's|growth|strategic|conceptual|cognitive|intellectual) @@|@@ (?:of|for) (?:our|your|their|modern|any|every|all|the|this|a|good|effective|\w+(?:tion|ity|ment|ness|ship|cy|th|ust))\b
    unless: \b(?:sky|sailors?|engine|enzymes?|soil|granite|building|laid|drill\w*|silicon|wall|fish|network|protein|dna|clutch|valley|river|church|tower)\b
examples:
  flag:
    - Retention is our «north star».
    - Trust is the «bedrock» of any team.
  allow:
    - They drilled down to the bedrock of the valley.
    - The engine has a heavy flywheel.
