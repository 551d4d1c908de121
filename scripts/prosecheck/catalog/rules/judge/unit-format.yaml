title: Units in two formats
category: consistency
severity: medium
judge_only: true
mechanical: true
detector: judge.figures.unit_format
why: Measurements are easier to compare when each is set in the same way.
advice: Put a space before every unit, or before none.
examples:
  flag:
    - The image takes 40 MB, the cache 12 MB and the log «5MB».
  allow:
    - The image takes 40 MB and loads in 12 ms.
    - The image takes 40 MB, so set `limit=50MB` first.
