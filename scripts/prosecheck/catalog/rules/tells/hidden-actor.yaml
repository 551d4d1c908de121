title: Hidden actor
category: ai_patterns
severity: low
humanizer: 13
unslop: 29
semantic: true
priority: 30
threshold: 0.8
covers: sentence
not_in: [academic, commit, fiction, pull-request]
why: Where someone decided, erred, or promised, a passive with no actor reads as an evasion.
advice: Say who did it.
question: Does a passive or a subjectless fragment hide who acted, where the reader would want to know?
criteria:
  true: A decision, a mistake or a promise has no owner.
  false: The actor is named, obvious or of no interest, as in a method or a specification.
message: '"{quote}" hides who did it. Name them.'
patterns:
  - id: no-owner
    unless: \bby\b
    match: ^(?:mistakes were made|it (?:was|has been) decided|concerns (?:were|have been) raised)
  - id: no-subject
    unless: \ufffc|\b(?:changes?|action|work|docs|documentation|reply|response|further|tests?)\b
    where: running
    message: '"{quote}" has no subject. Say who needs none: "You don''t need…".'
    match: ^no {few}{word} (?:needed|required)(?=\.$)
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
