title: Talk of the request
category: ai_patterns
severity: medium
priority: 60
trained: true
why: The reader never saw the request or the work behind a document, so talk of them is somebody else's conversation.
advice: Cut it, and describe the thing itself.
question: Does the document speak of the request that led to it, or of the work that made it?
criteria:
  true: It mentions the brief, the prompt or what "the user" asked for, to a reader who had no part in that.
  false: It is a reply to the person who asked, or "the user" is a user of the product.
message: '"{quote}" speaks of a request that the reader never saw. Cut it.'
patterns:
  - id: as-asked
    where: running
    unless: \b(?:by|if|when|unless|server|client|browser)\b|"
    match:
      - ^(?P<at>as you (?:asked|requested|instructed)|as requested|per your (?:request|instructions)), (?:i|i've|the|this|all)
      - (?:implemented|written|done|completed|built) (?P<at>(?:exactly )?as (?:you )?requested)\W*$
      - (?:which|that|as) (?:was|is) the brief(?=[.,])
      - ^the user(?:'s (?:original|first|second|third) (?:prompt|brief|ask|example)| (?:asked|wants|told) me)
examples:
  flag:
    - «As you asked», I left the tests alone.
    - The export is fully implemented «as requested».
    - The parser stays small, «which was the brief».
    - «The user's second example» needs two tables.
  allow:
    - If the user asked for JSON, the server sends JSON.
    - The page is served as requested by the client.
