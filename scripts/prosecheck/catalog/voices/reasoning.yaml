name: reasoning
version: 1.0.0
description: A proposal that weighs its options and recommends one.
tone: {formality: 0.7, confidence: 0.65, warmth: 0.4, energy: 0.3, complexity: 0.4}
structure:
  sentence_length: 13-24
  use_examples: when-appropriate
extracted_patterns:
  opening_style: States the problem and its constraints.
  transition_style: Takes each option in turn, with what it costs.
  closing_style: Recommends one option, and names what is still open.
