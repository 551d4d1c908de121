name: conversational
version: 1.0.0
description: A friendly post or README, written as one would say it.
tone: {formality: 0.25, confidence: 0.65, warmth: 0.75, energy: 0.5, complexity: 0.2}
structure:
  sentence_length: 8-20
  use_examples: frequently
characteristics: {contractions: true}
extracted_patterns:
  opening_style: Starts from something that the reader has run into.
  transition_style: Uses plain links such as "but" and "so", and the odd aside.
  closing_style: Ends briefly, with something to try.
