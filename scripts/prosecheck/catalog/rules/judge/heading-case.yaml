title: Headings in two cases
category: consistency
severity: medium
judge_only: true
mechanical: true
detector: judge.headings.heading_case
why: Headings of one rank look like a set only when they take capitals in the same way.
advice: Use sentence case or title case for all the headings of a level.
examples:
  flag:
    - "Read this first.\n\n## Getting started\n\n## «Common Problems»\n\n## Further reading"
  allow:
    - "# A Short Guide\n\n## Getting started\n\n## Further reading"
    - "We use it with Windows.\n\n## Getting started\n\n## Using Windows\n\n## Further reading"
