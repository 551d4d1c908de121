name: tutorial
version: 1.0.0
description: A how-to that takes the reader through steps.
tone: {formality: 0.45, confidence: 0.8, warmth: 0.6, energy: 0.4, complexity: 0.3}
structure:
  sentence_length: 7-22
  use_examples: frequently
perspective: {person: second, voice: active, tense: present}
extracted_patterns:
  opening_style: Says what the reader will make, and what they need first.
  transition_style: Gives one action a step, then what the reader should see.
  closing_style: Confirms that it works, and points to the next thing to try.
