title: Inflated significance
category: ai_patterns
severity: high
humanizer: 1
unslop: 1
semantic: true
priority: 50
trained: true
why: >-
  Declaring that something matters takes the place of showing what it did, and the same words fit any subject.
advice: Cut the claim of importance, and say what changed and for whom.
question: Does the text declare something important, historic or symbolic instead of saying what it did?
criteria:
  true: A role, moment or legacy is called vital, pivotal or a testament, with no fact that shows it.
  false: Importance is shown by a stated consequence, or the words are literal.
phrases:
  - match:
      - (be|is|are|was|were|remain~) (a|) (true|living|powerful|real|) testament
      - a (true|living|powerful|quiet|) testament to
      - (stand~|serve~) as (a|an) (powerful|stark|poignant|enduring|lasting|living|constant|sobering|beautiful|)
        (testament|symbol|reminder|beacon|tribute|monument)
      - (play~|) (a|an|) (vital|pivotal|crucial|indispensable|instrumental) (role|roles)
      - (key|major|pivotal|critical|decisive|crucial|profound) turning (point|points)
      - (rapidly|constantly|) (evolving|ever-evolving|ever-changing|ever-shifting) (landscape|landscapes)
      - (leave~ an|) indelible (mark|marks|imprint|impression)
      - pivotal (moment|moments|juncture)
    message: '"{quote}" declares importance. Say what it did, and let the reader weigh it.'
examples:
  flag:
    - The bridge «stands as a testament» to the town's grit.
    - Caching «plays a vital role» here.
    - The merger was a «key turning point».
    - She «left an indelible mark» on the firm.
    - Teams must follow the «evolving landscape» of privacy law.
    - The launch «marked a defining moment» for the studio.
  allow:
    - She read the Old Testament twice.
    - He plays a minor role in the second act.
    - The turning point of the curve is at zero.
    - We steered with the church lamp as a beacon.
