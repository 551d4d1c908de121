title: Two sentences on a line
category: style
severity: low
mechanical: true
detector: style.line_breaks.sentence_per_line
why: AsciiDoc joins the lines of a paragraph, so a line for each sentence keeps a diff to the sentence that changed.
advice: Start this sentence on a line of its own.
examples:
  format: asciidoc
  flag:
    - The server starts. «It then reads» its settings.
    - "* Stop the server. «Wait». Start it again."
  allow:
    - "The server starts.\nIt then reads its settings."
    - Ask Dr. Lee for a format, e.g. JSON.
    - "* *Back up.* Copy the folder to another disk."
    - ".Two servers. One is idle.\nimage::servers.png[]"
    - "|===\n|It starts. It stops.\n|==="
