title: Figure or table never mentioned
category: flow
severity: medium
detector: flow.exhibits.unmentioned_figure
not_in: [commit, pull-request]
why: A figure that the text ignores leaves the reader to work out why it is there.
advice: Say in the text what it shows.
examples:
  flag:
    - "We moved the shop in May.\n\n«![Orders by month](orders.png)»\n\nThe team then took a week off."
    - "We moved the shop in May.\n\n«| Month | Orders |»\n|---|---|\n| May | 40 |"
  allow:
    - "The chart shows how orders grew.\n\n![Orders by month](orders.png)"
    - "## Orders by month\n\n| Month | Orders |\n|---|---|\n| May | 40 |"
    - "A small shop engine.\n\n![Build status](https://example.com/badge.svg)"
    - "The area depends on the radius.\n\n![Equation 1](area.png)"
    - "We moved the shop in May.\n\nOrders by month\n\n![Orders](orders.png)"
