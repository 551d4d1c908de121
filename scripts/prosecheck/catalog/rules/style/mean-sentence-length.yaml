title: Mean sentence length
category: style
severity: medium
measure: true
rhythm: true
detector: style.rhythm.mean_length
options:
  min_sentences: 5
  # How far outside the target the mean may lie, as a share of the nearer bound.
  slack_above: 0.2
  slack_below: 0.3
not_in: [academic, commit, fiction, pull-request]
why: A text of long sentences tires the reader, and a text of short ones leaves out how its facts connect.
advice: Split the longest sentences, or join short ones that share a thought.
examples:
  flag:
    - The job starts at night. «It reads orders.» It checks each price. Then it writes a report. Finance reads the report.
  allow:
    - The job starts at night. It reads orders.
    - |
      - Open the valve.
      - Wait a minute.
      - Read the gauge.
      - Close the valve.
      - Write it down.
    - "\"Who is it?\" Nobody spoke a word. The door swung open. \"Only me.\" She came in slowly. Her coat was wet. He took it from her."
