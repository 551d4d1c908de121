title: Vague attribution
category: ai_patterns
severity: medium
humanizer: 5
unslop: 5
semantic: true
priority: 40
trained: true
not_in: [fiction]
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
      - widely (regarded|considered|seen|hailed) as
      - industry reports (suggest|show|indicate)
      - according to (some|many|) (experts|studies|observers)
    unless: |-
      \b(?:our|my|these|those|the|their|his|her|both|two|three|whose|case) (?:\w+ )?@@|\[\d
      |\(\w[^)]*\d{4}|\ufffc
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
