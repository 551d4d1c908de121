title: Sycophancy
category: ai_patterns
humanizer: 22
unslop: 22
severity: critical
priority: 70
why: Praise for the reader or the question is flattery left over from a chat, and it delays the answer.
advice: Cut the praise and give the answer.
message: '"{quote}" flatters the reader. Cut it and give the answer.'
phrases:
  - match:
      - (you're|you are) (absolutely|completely|totally|so|entirely|exactly) (right|correct)
      - (you're|you are) (right|spot on) to (point|question|push|flag|call|ask)
      - (that's|that is|what|that's such|this is such) (a|a really|a very) (great|fantastic|wonderful|brilliant|thoughtful|terrific) (question|point|observation)
      - (that's|that is|what|that's such|this is such|this is) (an|a really|a very) (excellent|insightful|astute) (question|point|observation)
      - (this is a great|what a fascinating|that's a fascinating) question
      - (you raise|you make|you've raised|you bring up) (a great|a really great|an excellent|a fantastic|an insightful|a brilliant|an important|a very important) (point|question)
      - (you raise|you make|you've raised) some (great|excellent) (points|questions)
      - (thank you|thanks) for (this|that|your|the|such a|such an) (great|excellent|thoughtful|insightful|wonderful) question
      - i love (this|that|your) question
      - (i'm|i am) so glad you asked
      - you've hit the nail on the head
      - (you're|you are) asking (exactly|) the right questions
    unless: '@@ (?:to|at|in|for|of|where|from)\b|"[^"]*@@[^"]*"|^"|\b(?:if|when|unless|whether|think|thinks|sure) @@'
  - match:
      - (great|excellent|fantastic|brilliant|wonderful|insightful) (question|catch|observation|point)
    only: ^@@(?:[.!]|, | ?[—–-])
patterns:
  # Further down, a writer says it of a question that they put themselves.
  - id: good-question
    where: opening
    match: ^(?P<at>good question)(?=[.!]|, | ?[—–-])
examples:
  flag:
    - «You're absolutely right», the test was wrong.
    - «Great question»! The cache is shared.
    - «That's an excellent point» about the cost.
    - «What a thoughtful question».
    - «Good question». The cache is shared.
  allow:
    - The great question of the age was land reform.
    - Even if you are absolutely right, be polite about it.
    - '"You''re absolutely right," said the vicar.'
    - '"Come in. You are absolutely right. Sit down." He shut the door.'
    - "The build was slow.\n\nWe looked at the log for an hour.\n\nWhy was it slow? Good question. We never found out."
    - That is a great point to stop for lunch.
    - Why do cats purr? This is a fascinating question, and an old one.
