title: Questions unlike the voice
category: voice
severity: medium
measure: true
why: >-
  Some writers think aloud in questions and others never do. A change is easy to hear.
advice: >-
  Ask about as many questions as the voice does.
options:
  flagged_pct: 25
  min_sentences: 30 # Fewer may lack a question by chance.
examples:
  files:
    voice.yaml: |
      sentence_patterns: {rhetorical_questions: false}
  flag:
    - >-
      «Why was it slow?» The index was missing. Who dropped it? Nobody knows.
  allow:
    - >-
      It was slow because the index was missing. Nobody knows who dropped it.
