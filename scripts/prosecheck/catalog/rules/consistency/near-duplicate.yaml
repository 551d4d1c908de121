title: Near-duplicate sentence
category: consistency
severity: medium
covers: sentence
detector: consistency.duplicates.near_duplicate
options:
  min_content_words: 4
not_in: [fiction]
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
    - "Members may borrow a ladder. This request needs written approval from the caretaker.\n\nGuests may book the hall. This request needs written approval from the caretaker."
    - "**Slow disk under heavy load.**\n\nThe test shows a slow disk under heavy load."
    - A small town needs a public library. Children do their homework there after school. Job seekers use its printers and computers. Older people come for warmth and company. The yearly cost is below one traffic light. So a public library is what a small town needs.
