title: Repeated idea
category: consistency
severity: medium
not_in: [fiction]
why: An idea that comes again as if new makes readers doubt that they understood it the first time.
advice: Cut the repeat, or refer back and add what is new.
question: Is an idea explained a second time, in other words, with no reference to the first?
criteria:
  true: The second passage could go and nothing would be lost.
  false: It refers back, adds something, or is a warning repeated where it applies.
examples:
  flag:
    - Tokens expire after an hour. You get one at sign-in. «A token is good for 60 minutes only.»
  allow:
    - Tokens expire after an hour. Because of that limit, long jobs must renew theirs.
