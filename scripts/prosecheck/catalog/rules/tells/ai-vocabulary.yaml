title: Overused vocabulary
category: ai_patterns
humanizer: 7
unslop: 7
severity: high
priority: 10
trained: true
why: These words have been worn smooth by generated text. Readers notice them, and a plainer word says more.
advice: Use the plain word, or say exactly what you mean.
phrases:
  - match: (utilize~|utilise~) -> use~
    safe: true
    unless: \b(?:fully|under|over|poorly|better|well|percent|an?)[ -]@@|% @@|@@ (?:only |about )?\d+ ?(?:%|percent)
  # "Leverage" is changed only where it is plainly a verb with an object, and is left alone near money or levers.
  - match: leverage~ -> use~
    safe: true
    only: |-
      (?:\b(?:can|could|will|would|should|must|may|might|we|they|you|i|by|it|is|are|am)|'ll|'re)(?: \w+ly| also| now)?
       @@ (?!(?:and|or|at|by|to|in|on|for|with|over|against|up|that|which|as|when|if|because)\b)[\w\ufffc]
      |\bto @@ (?:the|a|an|this|these|those|its|their|our|your|existing|\ufffc)(?!\w)
    unless: &finance |-
      \b(?:debt|loans?|equity|borrow\w*|buyouts?|capital|investors?|margin|mortgage|financial|balance sheet|lever|fulcrum|deposits|losses|hedge)\b
      |@@ (?:ratios?|points?|over|against|is|was|of|and|etfs?|funds?|positions?|trading|effect)\b
      |\b(?:the|a|an|of|no|any|some|more|less|much|little|enough|high|highly|low|great|extra|his|her|their|our|its|my|your|gain\w*|gives?|gave|los\w+|political|operating|bargaining|mechanical|real|maximum|significant) @@(?! (?:the|a|an|its|their|our|your) )
  - match:
      - leverages -> uses
      - leveraging -> using
    safe: true
    only: '@@ (?!(?:and|or|at|by|to|in|on|for|with|up|are|were)\b)[\w\ufffc]'
    unless: *finance
  - match: leverage~ -> use~
    only: |-
      (?<!\bas )(?<!\bfor )(?<!\bwith )(?<!\bha[sd] )(?<!\bhave )(?<!\bus )(?<!\bthem )(?<!\bhim )(?<!\bme )@@ [\w\ufffc]|\b(?:be|been) @@
    unless: *finance
  - match: delve~ -> look~, dig~
    unless: \b(?:dwar\w+|spade|soil|miners?|debugger|pockets?|bag)\b
  - match: robust -> strong, reliable
    weak: true
    unless: |-
      @@ (?:\w+ )?(?:regression|statistic|estimat|standard error|varian|covarian|control|optimi[sz]ation|mutex|futex|pca|loss|scal(?:er|ing)|mean|inference|to\b|against\b|in the face|under\b)
      |@@ (?:qa|question answering|classifi|training|accuracy|features?|hash|parsing)\b|\b(?:out-of-domain|distribution shifts?|perturbations?|noise)\b
      |\b(?:wine|coffee|flavou?r|skull|jaw|bones?|adversarial\w*|outliers?|median)\b|\b(?:statistically|distributionally) @@
  - match: comprehensive -> full, complete
    weak: true
    unless: '@@ (?:school|insurance|cover|exam|income|metabolic|cancer cent|test.ban|nuclear|high school|peace|car )|\b(?:local|the|a) @@(?![ ,])|@@ and collision'
  - match: crucial -> important, needed
    weak: true
  - crucially -> above all, (remove)
  - match: pivotal -> central, decisive
    unless: '@@ (?:trial|study|phase|quantity|joint|axis|tracker|software|labs)'
  - match: foster~ -> encourage~, build~
    unless: |-
      @@ (?:care|carers?|parents?|child|children|homes?|famil|mother|father|mom|mum|dad|son|daughter|sister|brother|kids?|youth|system|placement|and adopt|or adopt|city)
      |@@ (?:\w+ ){0,2}(?:dogs?|cats?|kittens?|pupp|child|bab(?:y|ies)|boys?|girls?|teenagers?)|\badopt(?:ed|ion)\b|@@(?! \w)|^@@ (?:said|was|is|has|had|wrote|and)\b
  - garner~ -> get~, win~
  - match: underscore~ -> show~, stress~
    only: |-
      @@ (?:the|a|an|its|their|his|her|our|how|why|that|just|this|these|what|both)\b|^(?:this|it|that) @@ \w|\b(?:is|was|are|were|further|been) @@ by\b
    unless: |-
      \b(?:an|the|with|leading|trailing|double|single|two|and|or|of|by|no|without|use|using|contains?|treats?|allows?|strips?|ignores?|replaces?|has|have) @@ (?!the (?:importance|need|value|urgency))|\b(?:hyphens?|dashes|identifiers?|prefix\w*|digits|lowercase|characters?)\b
  - match: testament -> proof, sign
    only: '@@ to\b'
    unless: \b(?:old|new|will and|last) @@
  - match: (tapestry|tapestries) -> mix, range
    only: '@@ of\b|\b(?:rich|vibrant|intricate|cultural|complex|grand|cosmic|diverse|social|living) @@'
    unless: \b(?:hung|hangs?|hanging|walls?|wool|silk|loom|museum|bayeux|medieval|castle|flemish|windows?|embroidered|silken|draped)\b
  - match: vibrant -> lively, bright
  - match: (landscape|landscapes) -> field, market
    only: |-
      \b(?:digital|business|competitive|political|technological|technology|tech|economic|regulatory|media|cultural|social|educational|financial|evolving|changing|shifting|ever-changing|ever-evolving|current|modern|threat|security|marketing|market|industry|research|healthcare|legal|global|ai|data|software|emotional|literary|musical|corporate|geopolitical|startup|today's|complex|development|policy|cinematic|retail|culinary|artistic|intellectual|moral|inner|vendor|tooling|investment|energy|job|funding|privacy|compliance) @@
      |@@ of (?:tools|options|ideas|modern|digital|ai|technology|software|business|work|education|contemporary|today|human|(?:her|his|my|their) (?:mind|life|grief|memory)|grief|memory)
    unless: '@@ (?:orientation|mode|paint|architect|photograph|garden|format)|\b(?:hills?|valleys?|rivers?|fields|train|window|trees)\b'
  - meticulous -> careful
  - meticulously -> carefully
  - match: paramount -> most important
    unless: '@@ (?:chief|pictures|studios?|plus|leader|ruler)|^@@ \w+(?:ed|s)\b'
  - match: harness~ -> use~
    only: |-
      @@ (?:the|its|their|this|that|these|your|our|his|her|ai|data|technology|machine|advanced|\w+'s)\b|@@ (?:\w+ )?(?:power|potential|energy|insights|creativity|intelligence)\b|\b(?:be|been) @@ (?:to|for)\b
    unless: \b(?:a|an|the|test|testing|wiring|safety|climbing|his|her|its|their|your|our|this|in|of|eval\w*|benchmark|fuzz\w*|agent) @@|\b(?:horses?|mules?|oxen|dogs?|pony|mare|cart|wagon|sled|reindeer)\b
  - match: facilitate~ -> help~, ease~
    weak: true
    unless: '@@ (?:\w+ ){0,2}(?:diffusion|transport|workshops?|retrospectives?)\b|@@ (?:the|a) (?:meeting|session)'
  - match: enhance~ -> improve~
    weak: true
    unless: |-
      @@ (?:interrogation|due diligence|oil recovery|ct\b|mri\b|for loop|dbs|greenhouse|entry|geothermal|raman|monitoring|networking|mode|edition|permissions)|\b(?:contrast|gadolinium)[ -]@@
  - match: enduring -> lasting
    unless: |-
      @@ (?:the|a|an|his|her|their|its|such|this|that|it|years|months|weeks|days|hours|pain|hardship|power of attorney)\b|\b(?:after|while|was|were|been|by|from) @@
  - match: (intricate|intricately) -> complex, detailed
    weak: true
    unless: '@@ (?:knots?|lace\w*|carv\w+|embroider\w+|engrav\w+|symbols|mechanisms?|clockwork|braids?|folded|tattoos?)\b'
  - match: intricacies -> details
    weak: true
  - match: multifaceted -> varied, complex
    weak: true
  - match: interplay -> relation
    weak: true
    only: '@@ (?:of|between)\b'
  - match: showcase~ -> show~
    weak: true
    only: '@@ (?:the|a|an|its|their|his|her|our|your|my|how|some|\w+''s|\w+ \w+)\b'
    unless: '\b(?:a|the|glass|this|annual) @@|@@ (?:of|for|is|was)\b'
  - match: (seamless|seamlessly) -> smooth, (remove)
    weak: true
    unless: '@@ (?:steel|pipes?|tub|gutters?|stockings|textures?|paper|garment|knit|tile)'
  - match: transformative -> major
    weak: true
  - match: unwavering -> steady
    weak: true
  - match: holistic -> whole, broad
    weak: true
    unless: '@@ (?:medicine|therap|heal|scoring)'
  - match: bolster~ -> strengthen~, support~
    weak: true
    unless: \b(?:a|the|pillows?|bed) @@
  - match: (ever-evolving|ever-changing|ever-shifting) -> changing
    weak: true
  - match: load-bearing -> essential, needed
    unless: \b(?:walls?|beams?|columns?|joists?|capacity|structur\w+|concrete|steel|timber|bones?|joints?|floors?|roof|exercises?|masonry|frames?)\b
  - match: quietly -> (remove)
    only: '@@ (?:becom|became|reshap|transform|redefin|chang|build|kill|erod|win|drift|decay|rack|eat|slip|abandon|expand|accumulat|mask|undermin|stop|grow|grew|rot|doing|does|assum|turn)'
    unless: \b(?:she|he|i|door|room|voice) (?:\w+ )?@@
  - match: (surgical|surgically) -> small, exact
    only: '@@ (?:edit|fix|chang|patch|diff|updat|remov|refactor)'
    unless: \b(?:tumou?rs?|patients?|surgeons?|tissue|hospital|cysts?)\b
examples:
  flag:
    - We «delve» into the data, «leveraging» a «robust» and «comprehensive» model.
    - It «utilizes» a cache, which is «crucial» on phones.
    - Her vote was «pivotal».
    - The club «fosters» trust and has «garnered» praise.
    - The fire «underscores» the need for drills.
    - The town is a «vibrant» «tapestry» of cultures.
    - The digital «landscape» calls for «meticulous» care, and safety is «paramount».
    - We «harness» the data to «facilitate» trade and «enhance» sales.
    - Rust, damp and «enduring» cold wore it down.
    - They left the wall up in «testament» to their care.
    - That one timestamp is «load-bearing».
    - Flaky tests are «quietly» eroding our trust.
  allow:
    - The east wall is load-bearing.
    - She quietly turned the key.
    - The test harness runs a robust regression.
    - The bank's leverage ratio rose, and the union lost its leverage.
    - Leverage magnifies losses as well as gains.
    - The median is a robust measure of location.
    - Python treats underscores the same way in numbers.
    - Print it in landscape orientation.
    - Replace spaces with underscores.
    - Ask Ann Foster about foster care.
    - He read the Old Testament to us.
    - A tapestry of a stag hung on the wall.
    - She went to a comprehensive school.
    - After enduring the winter, they harnessed the horses.
    - Adversarial noise shows how robust the classifier is.
    - Rich tapestries were draped from each window.
    - The door has intricate carvings.
