title: Empty adverb
category: ai_patterns
unslop: 30
severity: low
priority: 5
weak: true
why: An intensifier asks the reader to feel more without giving a reason to.
advice: Cut it, or use a figure, or a stronger word.
phrases:
  - match: (truly|incredibly|undeniably|undoubtedly|profoundly|remarkably|utterly|effortlessly|deeply) -> (remove)
    unless: \byours @@|@@ (?:nested|random|yours|recursive|embedded|buried)|(?:\bnot|n't) @@|@@(?! \w)
  - match:
      - (impossibly|achingly|hauntingly|unmistakably|inexplicably|refreshingly|wonderfully|delightfully|blissfully|eerily|strangely|oddly|exceptionally|immensely|tirelessly|relentlessly|expertly|flawlessly|subtly) -> (remove)
    only: '@@ \w'
    unless: '@@ (?:enough|different|wrong|broken|incorrect|large|rare)\b|(?:\bnot|n''t) @@'
  - match: (significantly|greatly|dramatically|vastly) (enhance~|improve~|boost~|advance~|elevate~)
    unless: '\d|\bp ?[<=]|(?:\bnot|n''t) @@'
    message: '"{quote}" claims a large gain and gives no size. Give the figure, or cut the adverb.'
  - match:
      - absolutely (essential|crucial|critical|vital|stunning|delightful|fascinating)
      - fundamentally (transform~|reshape~|alter~)
    message: 'The adverb in "{quote}" adds nothing to the word after it. Cut it.'
patterns:
  - id: stacked
    match: |-
      (?P<at>really|basically|literally|actually|simply|totally|extremely|absolutely|definitely|honestly)
      (?: {word}){0,5} (?:really|very|basically|literally|actually|totally|extremely|absolutely|definitely)
    unless: '"'
    message: '"{quote}" is one of two intensifiers in a few words. Cut both.'
    use: (remove)
examples:
  flag:
    - It is a «truly» useful tool, and «incredibly» fast.
    - The fix is «basically» very simple.
  allow:
    - It was very cold.
    - The list is deeply nested.
    - We need a truly random seed.
