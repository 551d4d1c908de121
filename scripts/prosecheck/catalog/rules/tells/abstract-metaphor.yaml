title: Metaphor for a plain thing
category: ai_patterns
unslop: 26
severity: low
priority: 5
trained: true
weak: true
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
      - wedge -> way in
      - lifeblood -> main support
      - backbone -> main part
    only: \b(?:our|their|its|your|team's|company's|growth|strategic|conceptual|cognitive|intellectual) @@|@@ (?:of|for) (?:our|your|their|modern|any|every|all|the|this|a|good|effective|\w+(?:tion|ity|ment|ness|ship|cy|th|ust))\b
    unless: \b(?:sky|sailors?|engine|enzymes?|soil|granite|building|laid|drill\w*|silicon|wall|fish|network|protein|dna|clutch|valley|river|church|tower|cheese|lemon|lime|cake|door|golf)\b
  - match:
      - (a|the) (symphony|kaleidoscope|mosaic|labyrinth|whirlwind|maelstrom|crucible|patchwork|constellation|ballet|riot|canvas|beacon|cocoon|tangled web|oasis|chorus|torrent|whirlpool|vortex|veneer|undercurrent) of
      - an (undercurrent|oasis|ocean) of
    unless: |-
      @@ (?:orion|beethoven|mozart|tiles?|glass|crete|knossos|fields|cloth|water|molten|oak|walnut|the (?:song|painting|tent|ear|opera)|\w+ (?:bc|ad)\b|satellites|errors|failures|\ufffc)
    message: '"{quote}" is a worn metaphor for a quantity or a mix. Name the things themselves.'
  - match:
      - (the|a) (web|sea|dance|storm|fog|blanket|veil|cloak|mask|tide|well|thread|threads|fabric|echoes|whispers|whisper|depths|currents|rhythm|rhythms|pulse|heartbeat|contours|architecture|geography|texture|grip|embrace|shackles|chasm|abyss|tendrils|embers|seeds) of
      - (the|a|an) (geometry|grammar|arithmetic|calculus|currency|ledger|cartography|topography|choreography|machinery|alchemy|vocabulary|liturgy|cathedral|graveyard|residue|sediment|echo|ghost|ghosts|specter|spectre|shards|wreckage|confines|recesses|corridors|tides|sands|cadence|melody|hush|shroud|haze|flood|prison|cage|fortress|monument|theater|engine|chains|flames|fires|scars) of
    only: |-
      @@ (?:(?:his|her|my|their|our|your|the|a|an) )?(?:own )?(?:\w+ )?(?:lies|deceit|deception|intrigue|secrets|faces|emotions?|grief|despair|sorrow|fear|doubt|memory|memories|past|time|fate|destiny|life|lives|existence|reality|society|universe|community|humanity|soul|mind|being|heart|night|darkness|silence|loss|love|longing|loneliness|hope|laughter|days|uncertainty|history|relationship|marriage|consciousness|thoughts|dreams|light and shadow|absence|regrets?|desire|guilt|shame|pain|joy|trust|survival|suffering|mourning|forgetting|intimacy|childhood|youth|routine|ambition|possibilit(?:y|ies)|eternity|sleep|madness|sanity|imagination|secrecy|indifference|kindness|cruelty|mercy|faith|anxiety|dread|nostalgia|identity|progress|apology|goodbye)\b
    unless: '\ufffc|@@ (?:\w+ )?(?:memory|time|history|trust|identity) (?!and\b|that\b|itself\b|in\b|was\b)\w'
    message: '"{quote}" is a worn metaphor. Name the thing itself.'
  - match: (the|a) (full|crushing|heavy|sheer|immense|unbearable|) weight of
    only: |-
      @@ (?:(?:his|her|my|their|our|your|the|a|an|its|this|that|all|those) )?(?:own )?(?:[\w']+ )?(?:words|years|centuries|decades|history|grief|loss|guilt|past|world|moment|decisions?|choices?|actions|expectations?|responsibilit\w+|secrets?|silence|memor\w+|gaze|knowledge|truth|unspoken|what|everything|it all|situation|sorrow|regrets?|failures?|day|duty|time|absence|sins|mistakes|revelation|realization|burden|lifetime|existence|lives|ages|emotions?|legacy|exhaustion|fear|loneliness|betrayal|discovery|power|task|promise)\b
    message: '"{quote}" makes a load of a feeling. Say what it kept the person from doing.'
  - match:
      - (in|into|within|beyond) the (realm|realms|arena|sphere) of -> in
      - through the lens of -> in terms of
      - at the intersection of -> between
      - (a|the) catalyst for -> a cause of
      - (a|the) (roadmap|blueprint|springboard|gateway) (for|to) (success|growth|change|understanding|the future) -> a plan for
      - (woven|weave|weaves|weaving|wove) (together|into the fabric|into the very|through|a tale|a story|a narrative) -> combined
      - (moral|inner) compass -> principles
      - (a|the) swiss army knife -> a general tool
      - (in|to) your (toolkit|arsenal|toolbox) -> at hand
    unless: '@@ (?:\w+ ){1,2}(?:street|avenue|road|streets|lines?|sets?|traffic|influence|radius)\b|\b(?:camera|reaction|platinum|wool|loom|cars?|kerberos)\b'
examples:
  flag:
    - Retention is our «north star».
    - The queue is the «substrate» for all of our work.
    - The market was «a symphony of» smells.
    - He bent under «the weight of» his grief.
    - It tore «the fabric of» society.
    - She had learned «the grammar of» grief.
  allow:
    - The shelf bent under the weight of the books.
    - The fabric of the tent is thin.
    - They drilled down to the bedrock of the valley.
    - The engine has a heavy flywheel.
    - The architecture of the memory controller is simple.
    - We studied the geometry of the city.
