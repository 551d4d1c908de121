name: reference
version: 1.0.0
description: Parameters, syntax and specifications, written to be looked up.
tone: {formality: 0.75, confidence: 0.75, warmth: 0.2, energy: 0.3, complexity: 0.4}
structure:
  sentence_length: 5-20
  use_examples: when-appropriate
characteristics: {first_person: false}
extracted_patterns:
  opening_style: Defines the item in one sentence.
  transition_style: Has none; each entry stands alone, in the same order of parts.
  closing_style: Ends with the last entry.
