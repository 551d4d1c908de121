title: Sentences of one length
category: style
severity: medium
rhythm: true
covers: sentence
detector: style.rhythm.same_length_run
options:
  sentences: 3
  spread: 2  # Words between the longest and the shortest; one where they are short.
why: Sentences of one length and one shape make a drone, and nothing in them stands out.
advice: Join two of them, or cut one short.
examples:
  flag:
    - «The server reads the file at startup. The parser checks each line for errors. The logger writes the result to disk.»
  allow:
    - The server reads the file at startup. If a line is wrong, it says which one and stops. Nothing is written.
    - |
      - The server reads the file at startup.
      - The parser checks each line for errors.
      - The logger writes the result to disk.
