title: Colon reveal
category: ai_patterns
severity: medium
unslop: 14
semantic: true
priority: 46
covers: sentence
trained: true
why: The words before the colon promise a revelation, and what follows is an ordinary statement.
advice: Cut the build-up and say the thing in one plain sentence.
question: Is a colon used as a drum roll before a short payoff?
criteria:
  true: The first half only builds suspense for the second.
  false: The colon brings in a list, a quotation, an example or an explanation, or follows a label.
message: This colon is a drum roll. Say the thing in one plain sentence.
examples:
  flag:
    - «The answer is simple:» nobody owned the queue.
    - «Here's the hard part:» you may never find out.
    - «We learned something surprising:» people read the footnotes.
  allow:
    - 'What to do: Use the verb.'
    - 'It is off in these genres: fiction.'
    - 'You need three things: flour, water, and salt.'
    - 'Note: the cache is cleared on restart.'
    - 'The parser fails for one reason: `read` returns bytes.'
