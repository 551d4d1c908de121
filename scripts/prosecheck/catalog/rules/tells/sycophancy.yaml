title: Sycophancy
category: ai_patterns
humanizer: 22
unslop: 22
severity: critical
priority: 70
why: Praise for the reader or the question is flattery left over from a chat, and it delays the answer.
advice: Cut the praise and give the answer.
phrases:
  - match:
      - (you're|you are) (absolutely|completely|totally|so|entirely|exactly) (right|correct)
      - (you're|you are) (right|spot on) to (point|question|push|flag|call|ask)
      - (that's|that is|this is|what|such) (a|an|such a|such an) (really|very|truly|) (great|excellent|fantastic|wonderful|brilliant|insightful|thoughtful|fascinating|astute|terrific) (question|point|observation)
      - (you raise|you make|you've raised|you've made|you bring up) (a|an|some) (really|very|) (great|excellent|fantastic|insightful|brilliant|important) (point|points|question|questions)
      - (thank you|thanks) for (this|that|your|the|such a|such an) (great|excellent|thoughtful|insightful|wonderful) question
      - i love (this|that|your) question
      - (i'm|i am) so glad you asked
      - you've hit the nail on the head
      - (you're|you are) asking (exactly|) the right questions
    unless: '"[^"]*@@[^"]*"|^"|\b(?:if|when|unless|whether|think|thinks|sure) @@'
    message: '"{quote}" flatters the reader. Cut it and give the answer.'
  - match:
      - (great|excellent|fantastic|brilliant|wonderful|insightful) (question|catch|observation|point)
    only: ^@@(?:[.!]|, | ?[—–-])
    message: '"{quote}" flatters the reader. Cut it and give the answer.'
patterns:
  # Further down, a writer says it of a question that they put themselves.
  - id: good-question
    where: opening
    match: ^(?P<at>good question)(?=[.!]|, | ?[—–-])
    message: '"{quote}" flatters the reader. Cut it and give the answer.'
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
