title: Two names for one thing
category: consistency
severity: medium
why: In an explanation, a new word signals a new thing.
advice: Pick one name and keep to it.
question: Does the text call one thing by different names, so that a reader could take them for different things?
criteria:
  true: A defined or technical thing changes its name with no notice.
  false: The things do differ, or it is a pronoun or a plain short form.
examples:
  flag:
    - Create a workspace. Then invite your team to the «project».
  allow:
    - Create a workspace. Then invite your team to it.
