# Pieces that patterns share. `{name}` in a pattern or a guard stands for the expression here.
# Users' rules may name any of them, so none may go. Line breaks inside an expression are dropped.
word: '[\w''\ufffc-]+'
few: (?:[\w'-]+ ){0,2}
several: (?:[\w',-]+ ){0,5}
clause: '[^\n.;:—?!]{1,110}'
rest: '[^\n]*[^\n.!?\"]'
joint: '\.\n|[,;:] | ?— ?| - | -- | – '
opening: ^(?:(?:but|and|so|yet|now|because|still|ultimately|maybe|perhaps),? )?
be: is|are|was|were
be_not: |-
  (?:is|are|was|were)(?:n't| not| never| no longer)|(?:it's|that's|he's|she's|you're|we're|they're
  |i'm) (?:not|never|no longer)|ha(?:s|ve|d) never been
do_not: (?:does|do|did)(?:n't| not)|won't|will not|shouldn't|should not|never|rarely|no longer
it_is: |-
  it's|that's|they're|you're|we're|he's|she's|i'm|(?:it|this|that|they|we|you|he|she|i) (?:is|are|was
  |were|am|ha(?:s|ve|d) (?:always )?been)
merely: just|merely|simply|only
fact: |-
  \d|\ufffc|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\b(?:january|february|april|june|july
  |august|september|october|november|december)\b
grand: |-
  pivotal|vital|crucial|key|central|critical|essential|instrumental|integral|indispensable
  |significant|major|important|defining|decisive|profound|powerful|enduring|lasting|transformative
  |historic|landmark|momentous|fundamental|bold|meaningful|remarkable|monumental|seminal|invaluable
  |exciting|substantial|true|proud|living|poignant|stark|sobering|shining|timeless|cherished
emblem: |-
  testament|symbol|reminder|beacon|cornerstone|bedrock|linchpin|pillar|emblem|monument|tribute
  |embodiment|catalyst|backbone|lifeblood|lifeline|hallmark|pinnacle
turn: |-
  milestone|moment|turning point|watershed|juncture|chapter|era|shift|leap|stride|advance|advancement
  |step|departure|evolution|breakthrough
pundits: |-
  experts?|analysts|observers|critics|scholars|researchers|scientists|historians|commentators
  |specialists|insiders|watchers|practitioners|professionals|authorities|economists|psychologists
  |advocates|supporters|skeptics|sceptics|proponents|connoisseurs|doctors|reviewers
  |(?:[a-z]{3,}(?:ologists|icists|itionists))|those in the know|many in the (?:field|industry)
opine: |-
  say|said|agree|believe|warn|warned|argue|argued|suggest|suggested|note|noted|caution|cautioned
  |contend|maintain|predict|expect|recommend|consider|regard|view|credit|cite|claim|insist|counter
  |describe|described|call|called|hail|hailed|praise|praised|point|tell|found|known|emphasize
  |questioned|urged|rank|estimate|attribute|think|see
often: |-
  (?:(?:have|has|had|are|now|long|also|often|widely|generally|consistently|repeatedly|increasingly
  |frequently|largely|alike|everywhere|worldwide|tend to) ){0,3}
hardship: |-
  challenges?|obstacles|hurdles|headwinds|difficulties|setbacks|pressures|struggles|adversity|threats
  |uncertainty|concerns|barriers|problems|shortages
thrives: |-
  continues? to (?:thrive|flourish|prosper|grow|evolve|adapt|advance|endure|push|inspire|innovate
  |expand|attract)|thrives?|thrived|flourish(?:es|ed)?|prospers?|prospering|endures?|persevered
  |strength to strength|emerg(?:ed|es|ing) stronger|well[ -](?:placed|positioned)|poised (?:to|for)
  |remains? (?:resilient|optimistic|strong|bright|promising|committed|a vibrant|a vital)|(?:outlook
  |future|prospects) (?:is|are|remains|seems|looks) (?:promising|bright|secure|excellent)|(?:presses
  |moves|marches) (?:forward|on)|offers hope|shows? no signs? of slowing|(?:carries|carry|presses
  |soldiers) on|(?:emerge|rise to meet|bouncing back)|grounds for (?:hope|optimism)
  |continues to (?:advance|progress)
fuss: |-
  real|deeper|true|bigger|actual|hidden|uncomfortable|harder|honest|inconvenient|unspoken
  |dirty little|larger
# A sentence whose only comma ends its opener, so that what follows is the subject.
opener_only: |-
  ^(?:(?:if|when|while|although|though|because|since|unless|once|whether) [^,]+
  |(?:however|but|so|as|in|for|with|after|before|at|on|of|therefore|thus|similarly|finally|ultimately|overall
  |today|yes|again|often|sometimes|additionally|furthermore|moreover)(?: [^ ,]+){0,3}), [^,]*$
