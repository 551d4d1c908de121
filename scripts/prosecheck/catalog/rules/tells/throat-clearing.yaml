title: Throat-clearing
category: ai_patterns
severity: medium
unslop: 23
semantic: true
priority: 47
covers: sentence
whole_document: true
trained: true
why: An opening that would fit any article gives the reader no reason to go on with this one.
advice: Start with your first real point.
question: Does the opening delay the point with a statement that would fit any article?
criteria:
  true: The first lines are a truism about the times, the field or life.
  false: The first lines give a fact, a claim or a scene particular to this piece.
message: This opening would fit any article. Start with your first real point.
phrases:
  - match:
      - in today's (fast-paced|digital|modern|competitive|ever-changing|interconnected|rapidly changing|rapidly
        evolving|data-driven|fast-paced digital|) (world|age|era|landscape|marketplace)
      - since the dawn of (time|history|civilization|civilisation)
      - (has|have) never been more (important|critical|crucial|relevant)
    message: '"{quote}" would open any article. Cut it and start with the point.'
examples:
  flag:
    - «In today's fast-paced world», teams need clear goals.
    - «Since the dawn of time», people have told stories.
    - Clear writing «has never been more important».
  allow:
    - In today's release, the export button moves to the toolbar.
    - Since the start of March, the queue has doubled.
