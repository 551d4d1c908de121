title: Money in two formats
category: consistency
severity: medium
judge_only: true
mechanical: true
detector: judge.figures.money_format
why: Sums in one currency are hard to compare when they are written differently.
advice: Write every sum in one format.
examples:
  flag:
    - The desk costs $200, the lamp $40 and the chair «90 dollars».
    - We raised $2 million in May and «$5M» in June.
  allow:
    - The desk costs $200 here and 180 euros in France.
