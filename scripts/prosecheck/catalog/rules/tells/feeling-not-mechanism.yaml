title: Feeling in place of mechanism
category: ai_patterns
severity: low
unslop: 27
semantic: true
priority: 30
trained: true
not_in: [fiction]
why: Readers cannot check a claim about how a product feels, but they can check a time or a number of steps.
advice: 'Say what it does: a time, a step saved, a behavior.'
question: Does the text say how a thing feels where it should say what it does?
criteria:
  true: A tool, product or change is described by mood or sensation alone.
  false: A person's feelings are the subject, or the mechanism is given too.
message: '"{quote}" says how it feels. Say what it does: a time, a step saved, a behavior.'
phrases:
  - match: [just works, feel~ like magic, peace of mind]
    weak: true
examples:
  flag:
    - Sync «just works».
    - The new editor «feels like magic».
    - Nightly checks give you «peace of mind».
  allow:
    - I feel sick on boats.
    - The handle feels hot after ten minutes on the stove.
