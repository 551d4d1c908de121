name: narrative
version: 1.0.0
description: A story or an incident, told in order with what it taught.
tone: {formality: 0.5, confidence: 0.75, warmth: 0.5, energy: 0.4, complexity: 0.25}
structure:
  sentence_length: 8-22
  use_examples: frequently
perspective: {voice: active, tense: past}
extracted_patterns:
  opening_style: Starts at a particular time and place.
  transition_style: Follows the clock, wrong turns included.
  closing_style: Ends on what happened, or on a lesson that the events support.
