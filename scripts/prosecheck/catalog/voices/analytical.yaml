name: analytical
version: 1.0.0
description: Data and findings, with their method and their limits.
tone: {formality: 0.8, confidence: 0.7, warmth: 0.35, energy: 0.25, complexity: 0.55}
structure:
  sentence_length: 13-28
  use_examples: when-appropriate
extracted_patterns:
  opening_style: Gives the question and the main finding.
  transition_style: Goes from each figure to what it means.
  closing_style: Says what the data cannot show.
