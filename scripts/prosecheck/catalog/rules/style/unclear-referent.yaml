title: Bare "this" or "it"
category: style
severity: medium
detector: style.pronouns.unclear_referent
not_in: [commit, fiction, pull-request]
why: The writer knows what "this" stands for. The reader has to go back and guess.
advice: Name the thing, or put a noun after "this".
examples:
  flag:
    - "## Caching\n\n«This» makes the second build faster."
    - The cache is shared, but each worker keeps its own index. «This» causes trouble on Mondays.
  allow:
    - The cache is shared, but each worker keeps its own index. This split causes trouble on Mondays.
    - "## Caching\n\nIt helps to clear the cache first."
    - "## Caching\n\n```sh\nmake warm\n```\n\nThis makes the second build faster."
    - This is a guide to the cache.
    - This work began in May.
