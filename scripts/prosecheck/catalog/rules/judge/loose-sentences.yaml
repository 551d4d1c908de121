title: Chain of loose sentences
category: style
severity: low
judge_only: true
covers: sentence
rhythm: true
detector: judge.composition.loose_sentences
options:
  in_a_row: 3
why: Sentence after sentence of two clauses joined by "and", "but" or "which" falls into a sing-song.
advice: Recast some as simple sentences, or put the lesser clause first.
examples:
  flag:
    - >-
      «The fair opened on Friday, and the crowd was large. The band played at noon, but the rain came early.
      The stalls closed at six, and we walked home.»
  allow:
    - The fair opened on Friday, and the crowd was large. Rain came early. The stalls closed at six, and we walked home.
