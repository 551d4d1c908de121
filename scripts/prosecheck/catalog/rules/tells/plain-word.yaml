title: Long word for a short one
category: ai_patterns
unslop: 31
severity: low
priority: 5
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
  - (ambiance|ambience) -> mood
  - eatery -> restaurant
  - opt~ for -> choose~
  - (reminiscent of|akin to) -> like
  - match: coupled with -> with
    unless: (?:ly|\b(?:is|are|be|been|not|was|were)) @@
  - albeit -> though
  - thereby -> so
  - streamline~ -> simplify~
  - match: (establishment|establishment's) -> place
    only: \bthis @@(?! of)|\bthe @@ (?:offers|serves|provides|features|boasts)
  - proved to be -> was
  - ascertain~ -> find~ out
  - ameliorate~ -> improve~, ease~
  - expedite~ -> speed~ up
  - disseminate~ -> spread~
  - subsequent to -> after
  - (invaluable|indispensable) -> useful, needed
  - immense -> huge, great
  - fervent -> keen
  - (arduous|daunting) -> hard
  - burgeoning -> growing
  - quintessential -> typical
  - plethora -> mass, lot
  - (paradigm-shifting|impactful) -> strong, major
  - serendipitous -> lucky
  - insurmountable -> too great
  - (imperceptible|imperceptibly) -> slight
  - unyielding -> firm
  - delightful -> good, pleasant
  - permeate~ -> fill~
  - encapsulate~ the (essence|spirit) of -> sum~ up
  - match: cultivate~ -> build~, grow~
    only: '@@ (?:a |an |my |their |your |our )?(?:\w+ )?(?:sense|culture|relationships?|habits?|skills|empathy|mindset|environment|community|passion|love|trust|understanding|appreciation|resilience|creativity|curiosity)\b'
  - match: individuals -> people
    only: '@@ (?:can|who|to|from all|may|should|seeking|are able)\b'
    unless: \b(?:species|population|organi[sz]ations|companies|businesses|entities|corporations|sample|infected)\b
examples:
  flag:
    - Work «commenced» on «numerous» sites.
  allow:
    - Work began on many sites.
    - The parser is tightly coupled with the lexer.
    - Measles is an enveloped virus.
    - They opposed the establishment of a new court.
