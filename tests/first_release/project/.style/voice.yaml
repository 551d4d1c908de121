# The voice that drafts are held to. While this file has only comments, prose
# picks the built-in voice that fits each text.
#
# name: my-voice
# tone: {formality: 0.4, confidence: 0.7, warmth: 0.6, energy: 0.4, complexity: 0.45}
# vocabulary:
#   avoid: [going forward]
