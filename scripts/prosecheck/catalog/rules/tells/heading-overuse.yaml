title: Too many headings
category: ai_patterns
severity: low
measure: true
whole_document: true
detector: tells.formatting.heading_overuse
options:
  headings: 5  # Fewer sections than this are not judged.
  words_per_section: 35
not_in: [docs, pull-request]
why: A heading every few lines breaks the text into fragments and spares the writer from connecting them.
advice: Merge the short sections, and keep a heading only where a reader would look something up.
examples:
  flag:
    - "## «Aim»\n\nWe want it fast.\n\n## Plan\n\nWe add a cache.\n\n## Risk\n\nIt may go stale.\n\n## Cost\n\nIt takes a week.\n\n## Next\n\nWe start on Monday."
  allow:
    - "## Aim\n\nWe want it fast.\n\n## Plan\n\nWe add a cache."
    - "## 1.4\n\nIt is faster.\n\n## 1.3\n\nIt has a cache.\n\n## 1.2\n\nIt reads files.\n\n## 1.1\n\nIt has help.\n\n## 1.0\n\nIt is out."
