title: Links in two styles
category: consistency
severity: medium
judge_only: true
mechanical: true
detector: judge.links.link_style
why: A bare address among worded links looks unfinished, and tells the reader less.
advice: Set every link in the same way.
examples:
  flag:
    - "- [The guide](a.md)\n- [The forum](b.md)\n- [The shop](c.md)\n- News: «https://example.com/news»"
  allow:
    - See [the guide](a.md), [the forum](b.md) and [the shop](c.md), or fetch `https://example.com/news`.
    - See https://example.com/news and https://example.com/shop for more.
