title: Curly quote
category: style
severity: high
mechanical: true
habit: quotes
detector: style.punctuation.house_quotes
not_in: [fiction]
why: House style keeps straight quotes in the source, where curly ones break searches and pasted commands.
advice: Type a straight quote.
examples:
  flag:
    - The sign said «“»closed«”», so we didn«’»t knock.
  allow:
    - The sign said "closed", so we didn't knock.
    - The parser rejects `“` in a name.
