title: Long word for a short one
category: ai_patterns
unslop: 31
severity: low
priority: 5
weak: true
why: The longer word means the same as the short one and takes more effort to read.
advice: Use the short word.
phrases:
  - numerous -> many
  - commence~ -> start~, begin~
  - (endeavor~|endeavour~) to -> try~ to
  - (endeavor|endeavour|endeavors|endeavours) -> effort, work
  - elucidate~ -> explain~
  - necessitate~ -> need~, require~
  - (a plethora of|a multitude of|a myriad of) -> many
  - amidst -> amid, among
  - myriad -> many
  - newfound -> new
  - fleeting -> brief
  - (adorned|adorning|adorns) -> decorated
  - emanate~ -> come~
  - exude~ -> give~ off, show~
  - match: envelop~ -> wrap~, surround~
    unless: '@@ (?:virus|data|signature|algebra)'
  - ponder~ -> think~ about
  - enigmatic -> puzzling
  - ethereal -> airy, faint
  - cacophony -> din, noise
  - match: palpable -> plain, strong
    unless: \b(?:mass|pulse|nodes?|lump|tumou?r|spleen|liver)\b
  - trepidation -> fear
  - (tranquility|tranquillity) -> calm
  - camaraderie -> friendship
  - verdant -> green
  - cerulean -> blue
  - labyrinthine -> winding
  - inexorable -> steady
  - poignant -> moving, sad
  - match: profound -> deep, great
    unless: '@@ (?:hearing|deaf|hypo|intellectual dis|sedation)'
  - nuanced -> subtle
  - bustling -> busy
  - advancements -> advances
  - methodologies -> methods
  - efficacious -> effective
  - functionalities -> features
  - encompass~ -> cover~, include~
  - exemplify~ -> show~
  - epitomize~ -> sum~ up
  - (noteworthy|commendable) -> good, notable
  - (lackluster|lacklustre|subpar|underwhelming) -> poor, dull
  - eatery -> restaurant
  - opt~ for -> choose~
  - reminiscent of -> like
  - match: coupled with -> with
    unless: (?:ly|\b(?:is|are|be|been|not|was|were)) @@
  - thereby -> so
  - streamline~ -> simplify~
  - match: (establishment|establishment's) -> place
    only: \bthis @@(?! of)|\bthe @@ (?:offers|serves|provides|features|boasts)
  - ascertain~ -> find~ out
  - ameliorate~ -> improve~, ease~
  - expedite~ -> speed~ up
  - disseminate~ -> spread~
  - subsequent to -> after
  - fervent -> keen
  - (arduous|daunting) -> hard
  - burgeoning -> growing
  - quintessential -> typical
  - plethora -> mass, lot
  - (paradigm-shifting|impactful) -> strong, major
  - serendipitous -> lucky
  - insurmountable -> too great
  - unyielding -> firm
  - permeate~ -> fill~
  - invaluable -> useful, of great use
  - match: akin to -> like
    unless: \ufffc
  - match: (utilization|utilisation) of -> use of
    unless: \b(?:cpu|memory|disk|network|resource|heap|percent|total|high|low)\b|\d
  - match: possess~ -> have~
    only: '@@ (?:a|an|the) (?:ability|unique|remarkable|keen|deep|certain|uncanny|rare)\b'
  - match: reside~ -> lie~
    only: '@@ (?:in|within) (?:the|a) (?:heart|realm|depths)\b'
  - unveil~ -> show~, announce~
  - spearhead~ -> lead~
  - match: (catalyze~|catalyse~|galvanize~) -> prompt~
    only: '@@ (?:change|action|growth|innovation|support|efforts)\b'
  - match: augment~ -> add~ to
    only: '@@ (?:your|their|our)\b'
  - (strive~|strove) to -> try~ to
  - match: beckon~ -> call~
    only: '@@ (?:me|us|you|visitors|travelers|travellers)\b'
  - match: yearn~ -> long~
    only: '@@ (?:for|to)\b'
  - match: illuminate~ -> show~
    only: '@@ (?:the|how) (?:path|complexities|importance|ways|way|intricate)\b'
  - visage -> face
  - match: (obsidian|ebony) -> black
    only: '@@ (?:eyes|hair|sky|surface|depths)\b'
  - (gossamer|diaphanous) -> thin, fine
  - match: (ephemeral|evanescent) -> brief
    only: '@@ (?:beauty|nature|moments|moment|glow)\b'
  - otherworldly -> strange
  - liminal -> in-between
  - match: visceral -> strong
    only: '@@ (?:reaction|response|fear|reminder|experience|sense)\b'
  - (resplendent|opulent) -> splendid, rich
  - (boundless|limitless) -> vast
  - match: untold -> many
    only: '@@ (?:possibilities|horrors|wonders|dangers)\b'
  - countless -> many
  - match: (monumental|herculean) -> huge
    only: '@@ (?:task|effort|achievement|undertaking|challenge|shift)\b'
  - (indomitable|indefatigable) -> tireless
  - (adept at|proficient at) -> good at
  - conducive to -> good for
  - match: imperative -> vital
    only: '@@ (?:that|to|for)\b'
  - pertaining to -> about
  - overarching -> main
  - (synergy|synergies) -> gain from working together
  - interconnectedness -> links
  - ramifications -> effects
  - tribulations -> troubles
  - aforementioned -> this, that
  - prowess -> skill
  - match: novel -> new
    only: '\ba @@ (?:\w+ )?(?:approach|framework|method|methodology|technique|perspective|solution|paradigm|strategy)\b'
  - dining experience -> meal, visit
  - dining (establishment|option|venue) -> restaurant
  - match: embark~ (on|upon)
    unless: \b(?:ship|boat|ferry|vessel|steamer|troops|passengers|port|harbou?r)s?\b
    use: [start~, begin~]
  - match: when it comes to -> for, in
    only: ^(?:but |and |however, )?@@ [^,]{1,50},
  - encapsulate~ the (essence|spirit) of -> sum~ up
  - match: cultivate~ -> build~, grow~
    only: '@@ (?:a |an |my |their |your |our )?(?:\w+ )?(?:sense|culture|relationships?|habits?|skills|empathy|mindset|environment|community|passion|love|trust|understanding|appreciation|resilience|creativity|curiosity)\b'
  - match: individuals -> people
    only: '@@ (?:can|who|to|from all|may|should|seeking|are able)\b'
    unless: \b(?:species|population|organi[sz]ations|companies|businesses|entities|corporations|sample|infected)\b
examples:
  flag:
    - Work «commenced» on «numerous» sites.
    - «Countless» firms «strive to» «unveil» something new.
    - «When it comes to» cost, the bus wins.
    - We «embarked on» a rewrite.
  allow:
    - Work began on many sites.
    - The parser is tightly coupled with the lexer.
    - Measles is an enveloped virus.
    - They opposed the establishment of a new court.
    - The hall is immense, albeit cold.
    - They signed up for an imperative language.
    - Total CPU utilization of the collector stays low.
    - The troops embarked on the ferry at dawn.
