title: Too much bold
category: ai_patterns
humanizer: 15
unslop: 15
severity: low
detector: tells.formatting.bold_overuse
options:
  per_paragraph: 3  # This many bold stretches in one paragraph are too many.
  paragraphs_in_a_row: 4  # So are this many paragraphs running that each have one.
why: Bold works by being rare. When every key term has it, the reader cannot tell which one matters.
advice: Keep bold for the one thing that a skimming reader must not miss.
examples:
  flag:
    - It blends «**goals**», **key results** and **weekly reviews** in one place.
    - "We want «**speed**» here.\n\nWe want **safety** too.\n\nIt must be **cheap** as well.\n\nAnd it has to be **simple** to run."
  allow:
    - Do **not** unplug the drive while it is writing.
    - Click **File**, then **Export**, and choose **PDF**.
    - The flags are **`-a`**, **`-b`** and **`-c`** in this version.
