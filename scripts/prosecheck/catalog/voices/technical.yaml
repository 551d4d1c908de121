name: technical
version: 1.0.0
description: Clear explanation for a capable reader, exact and without ceremony.
tone: {formality: 0.7, confidence: 0.75, warmth: 0.35, energy: 0.3, complexity: 0.4}
structure:
  sentence_length: 10-26
  use_examples: frequently
extracted_patterns:
  opening_style: Says what the thing is and what it is for.
  transition_style: Follows cause and effect, from the known to the new.
  closing_style: Stops when the explanation is complete.
