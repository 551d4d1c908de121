name: pov
version: 1.0.0
description: An opinion with a thesis, argued in the first person.
tone: {formality: 0.5, confidence: 0.75, warmth: 0.55, energy: 0.35, complexity: 0.3}
structure:
  sentence_length: 9-24
  use_examples: frequently
perspective: {person: first, voice: active}
extracted_patterns:
  opening_style: States the claim early, in words that someone could dispute.
  transition_style: Meets the strongest objection and answers it.
  closing_style: Says what should change.
