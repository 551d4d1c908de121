title: Line that echoes its heading
category: ai_patterns
humanizer: 29
severity: low
covers: sentence
detector: tells.formatting.echo_heading
options:
  words: 12  # A longer first sentence is taken to say something of its own.
why: The reader has just read the heading, so a first line that repeats it only delays the content.
advice: Cut the line and start with the first fact.
examples:
  flag:
    - "## Performance\n\n«Performance matters.»\n\nA slow page loses half of its visitors."
    - "## Performance\n\n«Speed matters.»\n\nA slow page loses half of its visitors."
    - "## Error handling\n\n«This section covers error handling.» Each call returns a status."
    - "## Security\n\n«Security is an important topic.» Keys expire after a day."
  allow:
    - "## Performance\n\nPerformance fell by half in version 3."
    - "## Install\n\nInstall it with pip."
    - "## Drawbacks\n\nNone."
