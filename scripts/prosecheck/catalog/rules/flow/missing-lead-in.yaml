title: Code or example with no lead-in
category: flow
severity: medium
detector: flow.exhibits.missing_lead_in
not_in: [commit, pull-request]
why: Code is read faster by someone who knows what it is for.
advice: Say first what the code or the example shows.
question: Does a code block or an example arrive with nothing before it to say what it shows?
criteria:
  true: The text before it is about something else.
  false: A sentence or a heading leads in, or it is the output of the code above.
examples:
  flag:
    - "# Field notes\n\n```sh\n«make clean»\n```\n\nThe team meets on Mondays."
  allow:
    - "Remove the old build first.\n\n```sh\nmake clean\n```"
    - "## Remove the old build\n\n```sh\nmake clean\n```"
    - "Count the files:\n\n```sh\nls | wc -l\n```\n\n```\n12\n```"
