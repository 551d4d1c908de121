title: Thousands in two formats
category: consistency
severity: medium
judge_only: true
mechanical: true
detector: judge.figures.number_format
why: Large numbers are hard to compare when only some have separators.
advice: Group the digits in all of them, or in none.
examples:
  flag:
    - We sold 12,000 tickets in May and «45000» tickets in June.
  allow:
    - We sold 12,000 tickets in 2021 and 1500 tickets in 2020.
    - We sent 12,000 requests, and port 50000 drops them.
