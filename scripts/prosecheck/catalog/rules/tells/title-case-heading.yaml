title: Title case in headings
category: ai_patterns
humanizer: 17
unslop: 17
severity: low
detector: tells.formatting.title_case_heading
options:
  capitals: 2  # Ordinary words with a capital, after the first word.
not_in: [academic, fiction]
why: Capitals on every word make a heading slower to read and hide which words are names.
advice: Capitalize only the first word and names.
examples:
  flag:
    - "## «Strategic Plans And Global Partners»"
    - "## «How to Set Up the Server»"
  allow:
    - "## How to set up the server"
    - "## Moving from Amazon Redshift to Google BigQuery"
    - "## Getting Started"
    - "# The Wind in the Long Grass\n\nIt is the title of the piece."
    - "## About the World Health Organization\n\nThe report came from the World Health Organization in May."
