title: You and we
category: style
severity: medium
measure: true
detector: style.pronouns.reader_address
options:
  min_steps: 2
  max_we_share: 0.7
not_in: [academic, commit, fiction, pull-request]
why: When the steps go now to "we" and now to "you", the reader cannot tell which ones are theirs.
advice: Call the reader "you", and keep "we" for the authors.
examples:
  flag:
    - «First, we install the agent.» Then you open its settings. Next, we add the key. Finally, you restart the host.
  allow:
    - We wrote the agent for small teams. First, you install it. Then you open its settings and add the key.
    - We left at six. We drove north. We lost the map. We slept in the car. We were cold. We went home.
