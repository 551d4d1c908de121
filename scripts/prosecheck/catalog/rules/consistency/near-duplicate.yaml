title: Near-duplicate sentence
category: consistency
severity: medium
covers: sentence
detector: consistency.duplicates.near_duplicate
options:
  min_content_words: 4
why: A reader who meets a sentence again looks for the difference, and finds none.
advice: Cut one, or refer back to the first.
examples:
  flag:
    - |
      The cache keeps each query result for ten minutes. It lives in memory.

      «Every query result is kept in the cache for ten minutes.»
  allow:
    - The `get` call returns an error when the key is missing. The `pop` call returns an error when the key is missing.
    - The first worker reads jobs from the shared queue. The second worker reads jobs from the shared queue.
    - |
      - Staging builds keep their debug symbols for a week.
      - Nightly builds keep their debug symbols for a week.
    - "## Summary\n\nThe cache keeps each query result for ten minutes.\n\n## Design\n\nThe cache keeps each query result for ten minutes."
