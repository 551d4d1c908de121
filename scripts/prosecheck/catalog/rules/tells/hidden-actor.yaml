title: Hidden actor
category: ai_patterns
severity: low
humanizer: 13
unslop: 29
semantic: true
priority: 30
threshold: 0.8
covers: sentence
why: Where someone decided, erred or promised, a passive with no actor reads as an evasion.
advice: Say who did it.
question: Does a passive or a subjectless fragment hide who acted, where the reader would want to know?
criteria:
  true: A decision, a mistake or a promise has no owner.
  false: The actor is named, obvious or of no interest, as in a method or a specification.
measured: true
message: '"{quote}" hides who did it. Name them.'
patterns:
  - id: ownerless-act
    unless: |-
      \ufffc|\b(?:if|when|once|until|after|before|where|how|no) (?:\w+ ){0,2}(?:errors|decisions?|steps
      |calls|measures|assumptions|warnings|mistakes)
    match: |-
      (?:mistakes|errors|(?:an? |the )?decisions?|concerns|steps|lessons|promises|commitments|corners
      |objections|assumptions|arrangements|conversations|warnings|adjustments|calls|measures
      |priorities)(?: (?:about|from|of) {few}{word})? (?:were|was|have been|has been|had been|are being
      |(?:have|has|had) \w+ been) (?:\w+ly |also |not )?(?:made|raised|taken|learned|learnt|cut|given
      |noted|expressed|voiced|held|had|overlooked|ignored|missed|escalated|reset)(?! by| (?:\w+ ){1,3}by)
  - id: it-was-decided
    unless: \ufffc|concluded to
    match: |-
      it (?:was|has been|had been|is) (?:\w+ly )?(?:decided|felt|deemed|acknowledged|regretted)(?! by)
      |it (?:was|has been|had been) (?:\w+ly )?(?:agreed|determined|concluded|judged)(?! by)
  - id: no-subject
    measured: false
    unless: \ufffc|\b(?:changes?|action|work|docs|documentation|reply|response|further|tests?)\b
    where: running
    message: '"{quote}" has no subject. Say who needs none: "You don''t need…".'
    match: ^no {few}{word} (?:needed|required)(?=\.$)
  - id: past-passive
    scored: true
    unless: '\ufffc| by '
    where: running
    match:
      - |-
        (?:was|were|had been|has been|have been) (?:never|not|quietly|left|later|subsequently|mistakenly
        |accidentally|inadvertently|repeatedly|eventually|unfortunately|occasionally|deemed) \w+(?:ed|en|ble|ary|off|aside)(?! by)
      - |-
        (?:was|were|had (?:not )?been|has been|have (?:\w+ )?been) (?:also )?(?:switched off|turned off|disabled
        |overlooked|skipped|ignored|missed|omitted|dropped|removed|excluded|adjusted|approved|entered|shared
        |enabled|released|merged|deleted|changed|introduced|revoked|deferred|deprioriti[sz]ed|silenced|copied)
examples:
  flag:
    - «Mistakes were made» during the rollout.
    - «It was decided» that the office should close.
    - «Concerns were raised» about the timeline.
    - Run it from any folder. «No configuration file needed».
  allow:
    - The tests still pass. No changes needed.
    - The file is read once at startup.
    - The decision was made by the board in May.
