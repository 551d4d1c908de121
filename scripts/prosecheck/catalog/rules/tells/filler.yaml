title: Filler
category: ai_patterns
humanizer: 23
unslop: 23
severity: medium
priority: 20
why: The phrase takes several words to do the work of one, or of none.
advice: Use the short form, or cut the phrase.
phrases:
  - match: in order to -> to
    safe: true
  - match:
      - (due to|owing to|because of|in light of|in view of|on account of) the fact that -> because
    safe: true
  - match:
      - (despite|in spite of) the fact that -> although
      - at this (point|moment) in time -> now
      - at the present time -> now
      - at that point in time -> then
      - in the event that -> if
    safe: true
    unless: \b(?:is|was|as|only|even|taken|snapshot|stored|set|field|data|state|value) @@|@@ (?:is|was|triggered|fired|caused)\b|\band that\b
  - match: (has|have) the (ability|capability) to -> can
    safe: true
    unless: &modal |-
      (?:\b(?:to|not|never|will|would|may|might|must|should|could|can|shall|do|does|did|and|or)|n't|'ll|'d)(?: \w+ly| also| now| still| all| always| even| then| you| we| they| it| i)? @@|\b(?:and|or|but) to\b|^(?:do|does|did|will|would|should|why|how)\b.*\?|@@ not\b
  - match:
      - (has|have) the (ability|capability) to -> be able to
    only: *modal
  - match:
      - had the ability to -> could
      - having the ability to -> being able to
      - (at this|at that) particular point in time -> now, then
      - in a timely (manner|fashion) -> on time, promptly
      - on a (daily|day-to-day) basis -> daily
      - in this day and age -> today
      - for all intents and purposes -> in effect
      - each and every -> every
      - first and foremost -> first
      - last but not least -> finally
  - match:
      - (it is|it's) (important|worthwhile|crucial|essential|interesting) to (note|mention|point out|highlight) that -> (remove)
      - (it is|it's) worth (noting|mentioning|pointing out|highlighting) that -> (remove)
      - it (should|must) be (noted|mentioned|pointed out) that -> (remove)
      - it goes without saying that -> (remove)
    safe: true
  - match:
      - (it is|it's) (also|) (important|crucial|essential|vital) to (note|mention|remember|keep in mind|bear in mind|recognize|recognise|acknowledge|emphasize) -> (remove)
      - (it is|it's) (also|) worth (noting|mentioning|remembering|emphasizing) -> (remove)
      - it bears (mentioning|repeating|noting) -> (remove)
      - needless to say -> (remove)
    only: '@@(?:,|:| that\b)'
  - match:
      - at the end of the day -> (remove)
      - when all is said and done -> (remove)
      - the fact of the matter is -> (remove)
      - (with that|that) being said -> still, but
    only: ^(?:but |and |because )?@@(?:,| that\b)
  - match: for the purpose of -> to, for
    only: '@@ \w+ing\b'
    unless: \b(?:treated|considered|counts?|counted|ignored|regarded|defined|deemed)\b|@@ (?:determining|calculating|computing|comparing)
  - match:
      - (it is|it's) (also|equally|) (crucial|essential|vital|imperative) to -> (remove)
    only: '@@ (?:consider|understand|approach|prioritize|address|strike|stay|be aware|be mindful|maintain|recognize)\b'
    message: '"{quote}" announces that a step matters. Give the step as an instruction, or say why it matters.'
  - match:
      - (it is|it's) (safe|fair) to say that -> (remove)
      - (it is|it's) no (secret|surprise) that -> (remove)
      - (there is|there's) no denying that -> (remove)
examples:
  flag:
    - We left early «in order to» catch the train.
    - We ran «in order to» win.
    - We left «due to the fact that» it was raining.
    - There is no fix «at this point in time».
    - The tool «has the ability to» read archives.
    - «It is important to note that» the cache is shared.
    - «It's also worth noting» that the cache is shared.
    - «It is essential to» consider the cost.
  allow:
    - She put her papers in order to please the auditor.
    - The steps are run in order to the end of the list.
    - We lock up at the end of the day.
    - It is important to note the time of each dose.
    - A tab counts as a space for the purpose of sorting.
    - Thank you for taking the time to write.
    - Salt is essential to the recipe.
