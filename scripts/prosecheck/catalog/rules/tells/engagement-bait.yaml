title: Engagement bait
category: ai_patterns
severity: medium
priority: 60
why: These lines work on a feed's ranking and tell the reader nothing.
advice: Cut it, and end on your last point.
question: Does the text fish for reactions, with a line such as "Let that sink in" or "Agree?", or a row of hashtags?
criteria:
  true: The line is there to draw likes, shares or comments.
  false: It asks a real question, or says where to send feedback.
message: '"{quote}" fishes for a reaction. Cut it.'
phrases:
  - let that (one|) sink in
  - (repost|share this) (to help your network|if you agree|if this (resonates|resonated|helped))
  - (drop|leave) (a comment|it|yours|your thoughts) (below|in the comments)
  - (i'd love to hear|let me know|tell me) (yours|your thoughts|) in the comments
  - (follow me for more|smash that like button|tag someone who)
  - match: (agree|who's with me|am i the only one)?
    only: ^@@$
  - match: read that again
    only: ^@@\.$
patterns:
  - id: hashtags
    where: running
    match: '(?<!\S)#[a-z]\w+(?: #[a-z]\w+){2,}(?=\W*$)'
    unless: '#(?:[\da-f]{3}){1,2}\b'
examples:
  flag:
    - We lost a third of our users. «Let that sink in».
    - Meetings are too long. «Agree?»
    - "We halved the build time.\n\n«#DevOps #Leadership #Growth»"
  allow:
    - Do the two totals agree?
    - 'The palette is #fff #eee #ddd'
    - Leave a comment on the ticket if the date slips.
