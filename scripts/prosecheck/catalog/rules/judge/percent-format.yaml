title: Percentages in two formats
category: consistency
severity: medium
judge_only: true
mechanical: true
detector: judge.figures.percent_format
why: A change of format makes the reader wonder whether the measure has changed.
advice: Use "%" or "percent" throughout.
examples:
  flag:
    - Sales rose 12% in May, 8% in June and «5 percent» in July.
  allow:
    - Sales rose 12% in May, or three percentage points more than planned.
    - Sales rose 12%, and she said "we hoped for 20 percent" on the call.
