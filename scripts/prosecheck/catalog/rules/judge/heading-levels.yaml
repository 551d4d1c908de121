title: Skipped heading level
category: consistency
severity: medium
judge_only: true
mechanical: true
detector: judge.headings.heading_levels
why: Screen readers and tables of contents build the outline from the levels, and a skip leaves a hole in it.
advice: Go down one level at a time.
examples:
  flag:
    - "## Setup\n\nRead this first.\n\n«#### Keys»\n\nKeep them safe."
  allow:
    - "## Setup\n\n### Keys\n\n#### Old keys\n\n## Use\n\nRead this first."
