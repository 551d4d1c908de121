title: Out of character
category: voice
severity: medium
whole_document: true
why: >-
  Counts cannot hear a writer's humor, opinions, or way into a subject, and those are what readers know a
  voice by.
advice: >-
  Rewrite the passage as the profile describes its writer.
question: >-
  Does a passage clearly depart from the voice profile in personality, openings, transitions, specificity,
  opinions, acknowledged complexity, humor, emotional range, self-correction or directness? Give one finding
  for each trait, on the passage that shows it best, and name the trait and what the profile says.
criteria:
  true: >-
    The profile describes the trait, and the passage goes against it.
  false: >-
    A trait that the profile does not describe, one that the subject leaves no room for, or anything that
    code counts (formality, pronouns, lengths, avoided phrases).
examples:
  flag:
    - >-
      In a blunt, first-person voice: «Stakeholders may wish to weigh a range of perspectives.»
  allow:
    - >-
      In a blunt, first-person voice: I tried it for a week, and I'd skip it.
