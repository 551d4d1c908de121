title: Sentences of one length
category: style
severity: low
rhythm: true
covers: sentence
detector: style.rhythm.same_length_run
options:
  sentences: 3
  spread: 2  # Words between the longest and the shortest; one where they are short.
not_in: [commit, pull-request]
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
    - When the tide is out, we walk to the island. The path, which is mostly weed, takes an hour. Nobody minds that, so long as it stays dry. After lunch, the children hunt for crabs and shells. By four, we have to be on the way back.
    - We had waited on the cold platform since well before the sun came up. The rails hummed. A light showed. The train came. It did not stop for us, and the next was not due until noon.
