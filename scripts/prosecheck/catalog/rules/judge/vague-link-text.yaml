title: Link that says nothing
category: style
severity: low
judge_only: true
mechanical: true
detector: judge.seo.vague_link_text
why: People who skim or use a screen reader meet a link's words without the sentence around them.
advice: Link the words that name the page.
examples:
  flag:
    - The prices are [«here»](prices.md).
  allow:
    - See [the price list](prices.md).
