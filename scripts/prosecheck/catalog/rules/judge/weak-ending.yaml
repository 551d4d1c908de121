title: Weak ending
category: style
severity: low
judge_only: true
why: The end of a sentence takes the stress, so an afterthought there gets the weight that the point should have.
advice: End on the words that matter most.
patterns:
  - id: afterthought
    match: |-
      (?P<at>or something(?: like that)?|or whatever|and whatnot|so to speak|as it were|to some (?:extent|degree)
      |in (?:some|many) ways|for the most part)\.$
    unless: \"|\b(?:nothing|everything|anything|all) or something
    message: The sentence trails off in "{quote}". Cut it, or move it earlier.
question: Does a sentence that carries a main point trail off in a qualifier, an attribution or a minor detail?
criteria:
  true: The new and important words stand in the middle, and the last ones could move forward or go.
  false: The last words are the news, or the sentence is a passing one.
examples:
  flag:
    - The new pump halved our water bill, «for the most part».
  allow:
    - For the most part, the new pump halved our water bill.
