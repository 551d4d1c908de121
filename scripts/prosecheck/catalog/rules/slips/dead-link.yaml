title: Dead link
detector: slips.links.dead_link
not_in: [pull-request, commit]
why: A link to a page or a heading that has moved strands the reader who wanted more.
advice: Point the link at the file or the heading as it is named today.
examples:
  flag:
    - Read «[the guide](no-such-guide.md)» before you start.
    - "# Setting up\n\nGo back to «[the first step](#set-up)» if it fails."
  allow:
    - "# Setting up\n\nGo back to [the first step](#setting-up) if it fails."
    - Read [the guide](../guide/) and [the prices](/prices.md) before you start.
    - Read [the guide](https://example.com/guide.md) before you start.
