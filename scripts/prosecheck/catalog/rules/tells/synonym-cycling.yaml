title: Synonym cycling
category: ai_patterns
severity: low
humanizer: 11
unslop: 11
semantic: true
priority: 30
covers: sentence
whole_document: true
detector: tells.renaming.synonym_cycling
why: A new name suggests a new thing, so the reader stops to work out that it is the same one.
advice: Choose one name and repeat it, or say "it".
question: Does the text keep renaming one thing to avoid repeating a word?
criteria:
  true: One person or thing gets three or more different labels.
  false: The labels name different things, or one term and its pronoun are used.
examples:
  flag:
    - «The app launched in March. The platform gained users quickly, and the solution» now leads its market.
  allow:
    - The app launched in March. The app gained users quickly, and it now leads its market.
