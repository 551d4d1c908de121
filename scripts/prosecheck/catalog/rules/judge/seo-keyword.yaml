title: Keyword out of sight
category: style
severity: low
judge_only: true
measure: true
detector: judge.seo.seo_keyword
why: People who search judge a page by whether its title, opening and headings hold the words that they typed.
advice: Work the keyword in where it reads naturally. It comes from the blueprint, or from `keyword` in the front matter.
examples:
  flag:
    - "---\nkeyword: rain barrel\n---\n# «Saving water»\n\nA rain barrel fills fast.\n\n## Rain barrels by size"
  allow:
    - "---\nkeyword: rain barrel\n---\n# Your rain barrel\n\nA rain barrel fills fast.\n\n## Rain barrels by size"
