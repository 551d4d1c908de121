title: Forced keyword
category: style
severity: medium
judge_only: true
why: Readers notice a phrase that is there for a search engine, and stop trusting the page.
advice: Use a pronoun or the natural wording.
question: Is a search keyword repeated or wedged in where no one would say it?
criteria:
  true: The phrase bends the grammar, or returns where a pronoun belongs.
  false: It's the plain name of the subject.
examples:
  flag:
    - Our cheap rain barrel is the «best cheap rain barrel for cheap rain barrel» buyers.
  allow:
    - This rain barrel is cheap, and it holds 200 liters.
