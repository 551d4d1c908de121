title: Dash
category: ai_patterns
humanizer: 14
unslop: 13
severity: high
common: true
habit: dashes
detector: tells.punctuation.dash
why: A dash joins two thoughts without saying how they relate. Beside other tells, it gives a paragraph a stock rhythm.
advice: Use a comma, a colon, brackets, or a full stop, whichever shows how the two parts relate.
examples:
  flag:
    - The tide turned «—» we left.
    - The plan«—»such as it was«—»failed.
    - It worked «--» for a while.
    - It worked «–» for a while.
    - The job failed «-» the disk was full.
  allow:
    - "- `--fast` – Skip the checksum"
    - "- Gauge - reads in millimeters"
    - "## 1.2.0 — 2026-03-04\n\nThe gauge is new."
    - '"You take the oars"—he pushed them across—"and I will bail."'
    - The gap is x - y at most.
    - See pages 4–9 for the years 1990–1995.
    - Pass --force to overwrite the file.
    - It is a well-known fault.
    - '"But I never—" she said, and the door shut.'
    - "| Plan | Limit |\n|---|---|\n| The free plan | — |"
