title: Vague attribution
category: ai_patterns
severity: medium
humanizer: 5
unslop: 5
semantic: true
priority: 40
why: Unnamed experts and studies lend authority that the reader cannot check.
advice: Name the source and what it found, or make the claim in your own voice.
question: Does the text lean on experts, studies or observers that it never names?
criteria:
  true: A claim is credited to an unnamed group or to research in general.
  false: The source is named, linked or cited, or it is the writer's own study.
message: '"{quote}" names nobody. Say who, and what they found.'
phrases:
  - match:
      - (some|many|most|industry|) (experts|observers|critics|analysts) (have|) (say|said|believe|argue|argued|agree|suggest|note|noted|warn|claim)
      - (some|many|several|recent|numerous|) studies (have|) (show|shown|suggest|suggested|indicate)
      - industry reports (suggest|show|indicate)
      - according to (some|many|) (experts|studies|observers)
    unless: |-
      \b(?:our|my|these|those|the|their|his|her|both|two|three|whose|case) (?:\w+ )?@@|\[\d
      |\(\w[^)]*\d{4}|\ufffc
measured: true
patterns:
  - id: unnamed-people
    unless: |-
      \b(?:our|my|these|those|the|their|his|her|both|two|three|four|\d+|whose
      |its) (?:[\w-]+ )?(?:{pundits})|\[\d|\ufffc|\d{4}\)|\b(?:if|when|let|help|helps|lets|allows|that
      |which) (?:\w+ )?{pundits}|(?:what|as) \w+ (?:\w+ )?call|\bcall (?:this|these|it|them)\b
    match:
      - |-
        (?:(?:some|many|most|several|leading|other|seasoned
        |independent) )?{pundits} (?:around the world |in the field )?{often}{opine}
      - |-
        (?:praised|trusted|hailed|recogni[sz]ed|regarded|considered|recommended) by (?:many
        |(?:\w+ )?{pundits})(?! at | from | such| like| including)
  - id: unnamed-research
    unless: |-
      \b(?:our|my|this|these|those|their|his|her|both|two|whose|case|its|bug|error
      |\w+'s) (?:[\w-]+ )?(?:research|studies|evidence|surveys|reports)|\[\d|\ufffc|\d{4}\)
      |the (?:evidence|reports)
    message: '"{quote}" cites nothing. Name the study, or make the claim yourself.'
    match:
      - |-
        (?:research|studies|evidence|science|surveys|polls|reports|the literature|study after study
        |the research|the science) {often}(?:shows?|shown|suggests?|suggested|indicates?|says|tells us
        |found|links?|linked|confirms?|demonstrated|points to|is clear)
      - |-
        a (?:growing|large|substantial) body of (?:evidence|research|literature|work)|by (?:some|most
        |many) (?:estimates|accounts)
  - id: common-opinion
    unless: \[\d|\ufffc
    message: '"{quote}" credits an opinion to nobody. Say who holds it.'
    match: |-
      (?<!\ba )(?<!most )widely (?:regarded|considered|believed|recogni[sz]ed|acknowledged|accepted|seen|viewed
      |expected|credited|hailed|praised)(?: as| that)?|it(?: is|'s| has) (?:generally|often|commonly
      |long) (?:been )?(?:agreed|accepted|said|thought|believed)|often (?:described|cited|hailed
      |regarded) as|(?:many|some) (?:regard|consider|argue|believe|would argue|have argued|have called
      |say)
  - id: someone-says
    scored: true
    unless: \ufffc|\[\d|\d{4}\)
    where: running
    match:
      - |-
        (?P<x>(?:{word} ){0,2}(?:[a-z]{3,}(?:ists|ers|ors|ants|als|ues|ces|ups|ies)|others|many|some|people
        |those|users|locals|feedback))(?: who [\w ]{3,30}?)? {often}(?:will |already )?(?P<y>say|tell|agree
        |believe|warn|warned|suggests?|report|describe|described|regard|calling|expect|insist|assure|point
        |pointed|credit|rank|recall|argue)
      - (?:is|are|been) (?:\w+ )?(?:said to|considered|called|regarded|recogni[sz]ed|seen as|attributed)
examples:
  flag:
    - «Experts say» that sleep matters more than diet.
    - «Studies show» that readers skim.
    - «Industry observers have noted» a slowdown.
    - The bridge is «widely regarded as» the finest in the county.
  allow:
    - Researchers at Delft found the same crack in 2019.
    - Our research shows a drop in churn.
    - Chemists and other scientists call these pairs dimers.
    - The formatter is now a widely accepted tool.
    - Studies show a small effect [4].
