title: Too many filler words
category: consistency
severity: medium
measure: true
detector: consistency.fillers.filler_density
options:
  min_fillers: 4
why: When every claim is "really" or "very" so, the words stop adding anything.
advice: Cut the fillers, and keep the few that change the meaning.
examples:
  flag:
    - «It is really very simple, and it basically just works.» We are quite happy.
  allow:
    - It is very simple, and it works. We are happy.
