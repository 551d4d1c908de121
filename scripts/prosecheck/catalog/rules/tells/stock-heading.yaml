title: Stock heading
category: ai_patterns
severity: medium
priority: 53
trained: true
why: A heading that would fit any piece tells a reader who skims nothing about this one.
advice: Head the section with its point.
question: Would this heading fit any piece, as "Why This Matters" or "Key Takeaways" would?
criteria:
  true: The heading promises importance or lessons and names no subject.
  false: The heading belongs to the genre, as Usage, Summary and Test plan do, or says what the section holds.
message: '"{quote}" would head a section of any piece. Say what this one is about.'
patterns:
  - id: would-fit-anything
    where: heading
    match: |-
      ^\W*(?:\d+\. )?(?P<at>why (?:this|it|that)(?: \w+)? matters|key (?:takeaways?|insights?)|(?:the )?bottom line
      |the (?:bigger picture|deeper (?:question|lesson|point))|(?:final|closing) thoughts)(?= beyond| more|\W*$)
examples:
  flag:
    - "## «Why This Matters»\n\nThe queue drops one job in a thousand."
    - "## «Key Takeaways»\n\nThe queue drops one job in a thousand."
  allow:
    - "## Test plan\n\nRun the queue for an hour."
    - "## Why the queue drops jobs\n\nThe lease is too short."
