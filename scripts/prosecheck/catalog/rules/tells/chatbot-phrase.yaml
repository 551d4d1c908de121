title: Chatbot phrase
category: ai_patterns
humanizer: 20
unslop: 20
severity: critical
priority: 70
detector: tells.residue.handover
why: These words hand a piece over in a chat, or offer more. They speak to whoever asked for it and puzzle everyone else.
advice: Cut it, and begin or end with the content.
message: '"{quote}" answers a request that the reader never made. Cut it.'
patterns:
  - id: hope
    match:
      - '(?:i )?hope (?:this|that|these|the above)(?: {word}){0,2} (?:helps|help(?=[.!,]| you)|(?:is|was|are|were|has been|proves) (?:helpful|useful)|clarifies|clears (?:things|it|that) up|answers your question|meets your (?:needs|expectations|requirements))'
      - 'i hope you (?:find|found) (?:this|these)(?: {word}){0,2} (?:helpful|useful|informative)'
    message: '"{quote}" speaks to whoever asked for the piece. Cut it.'
  - id: assent
    where: paragraph-start
    match:
      - ^(?:of course|certainly|absolutely|sure|sure thing)!
      - ^(?P<at>of course|certainly|absolutely|sure), (?:here's|here is|here are|i can|i'd be happy|i'll help)
  - id: assent
    match:
      - |-
        (?:i'd|i would|i'll|i will) be (?:happy|glad|delighted) to (?:help|assist)(?: you)?(?= with (?:that|this)|[.!]| (?:write|draft|create|understand))
      - ^happy to help(?=[.!])
      - i apologize for (?:the|any) (?:confusion|oversight|misunderstanding)(?= in my|[.!,])
    unless: '"'
  - id: handover
    match:
      - |-
        ^(?:(?:sure|okay|ok|certainly|of course|absolutely)[,!] )?(?P<at>(?:here is|here's|below is) (?:a|an|the|your|my))(?: [\w'-]+,?){0,3}
         (?:revised|rewritten|polished|reworded|requested)(?: [\w'-]+){0,2} (?:version|draft|text|essay|email|paragraph|letter|post|article|summary|story)
      - |-
        (?P<at>(?:here is|here's) (?:a|an|the|your|my))(?: [\w'-]+,?){1,8} (?:as requested|you requested|you asked for|as you asked|based on your (?:request|prompt|description|notes)|tailored to your)
    message: '"{quote}" hands the piece over to whoever asked for it. Cut the sentence.'
  - id: handover
    where: opening
    match: |-
      ^(?P<at>(?:here is|here's) (?:a|an|your))(?: [\w'-]+,?){0,3} (?:draft|essay|blog post|article|poem|story|overview|summary|breakdown|outline|email|cover letter|guide|explanation|rewrite)
      (?! of (?:the |all |my )?(?:\w+ )?(?:changes|what|fixes))(?= (?:of|on|about|for|that|to|with|based|in|you)\b|[:.])
    message: '"{quote}" hands the piece over to whoever asked for it. Cut the sentence.'
  - id: offer
    match:
      # An offer to do a piece of work on a project is a real question.
      - |-
        (?:would you like|do you want|^want) me to(?! (?:commit|push|merge|open|file|run|re-run|fix|apply|implement
        |install|deploy|release|revert|delete|remove|start|spin|take|tackle|proceed|go ahead|continue with)\b)
      - '(?P<at>would you like) (?:(?:a|an|some|any) )?(?:more|further|additional|shorter|longer|deeper|another|different)(?: {word})? (?:details?|information|examples?|version|explanations?|options|suggestions|help|dive|breakdown)'
      - (?P<at>would you like) to (?:know|hear|explore|go|dive) (?:more|further|deeper)
      - (?P<at>let me know) (?:if|whether|should) you(?:'d| would)? (?:like|want|need|prefer)
      - (?P<at>let me know) if (?:you have (?:any )?(?:other|more|further|additional) questions|there(?:'s| is) anything else)
      - (?:^|and |so |please )(?P<at>let me know) if you have (?:any )?questions
      - (?:if you(?:'d| would)? (?:like|want|need))[^.?!]{0,90}, (?:just |please )?(?P<at>let me know)
      - ^(?P<at>just let me know)(?=[.!]| (?:and|what|which|how))
      - (?P<at>feel free to) (?:ask(?=[.!]| (?:if|me|for (?:more|changes|edits|revisions)|any|away|follow-up))|let me know|reach out if you (?:need|have any (?:other|more|further)))
      - (?P<at>feel free to) (?:adjust|tweak|modify|customi[sz]e|adapt|personali[sz]e) (?:(?:it|this|these)(?= (?:to|as|based|however)\b|[.!])|any of|the (?:tone|wording|length|details|text|draft))
      - is there anything else (?:i can|you'd like|you would like|you need)
      - if you(?:'d| would)? (?:like|want), i can (?:also )?(?:expand|provide|write|draft|make|turn|give|add|help|show|create|rewrite)
    unless: '"'
    message: '"{quote}" offers more to whoever asked for the piece. Cut the sentence.'
  - id: offer
    where: closing
    match:
      - ^(?:please |just )?(?P<at>let me know) (?:if (?:this|that|anything|any of)|what you think|how (?:it|that) goes|which)
      - '(?P<at>feel free to) (?:reach out|ask|message me)(?: {word}){1,5} questions'
      - '^(?P<at>would you like) (?:a|an|some|any|help)(?: {word}){0,2} (?:summary|outline|list|example|template|draft|table|checklist|tips|suggestions|with)'
      - ^(?:should|shall) i (?:continue|go on|keep going|expand|elaborate)
    unless: '"'
    message: '"{quote}" offers more to whoever asked for the piece. Cut the sentence.'
examples:
  flag:
    - The war ended in 1815. «I hope this helps»!
    - «Of course!» The war ended in 1815.
    - «Certainly!» The war ended in 1815.
    - «Would you like me to» add a section on trade?
    - «Would you like» more examples?
    - «Let me know» if you'd like a shorter version.
    - «Feel free to» ask if anything is unclear.
    - «Here is an» overview of the French Revolution.
    - «Here's a» revised version of the letter.
    - "«Here's a» short guide to the French Revolution:\n\nIt began in 1789."
    - «I hope you find this guide useful».
    - «Sure», here's the list.
    - «I'd be happy to help» with that.
    - «Happy to help»!
    - «I apologize for the confusion».
    - «Here is the» table you asked for.
    - «Would you like» to know more?
    - «Let me know» if there's anything else.
    - Please «let me know» if you have questions.
    - If you want a shorter one, «let me know».
    - «Just let me know».
    - «Feel free to» adjust the tone.
    - «Is there anything else I can» do?
    - «If you like, I can expand» the second part.
    - The war ended in 1815. «Let me know» what you think.
    - The war ended in 1815. «Feel free to» reach out with any questions.
    - The war ended in 1815. «Would you like» a summary?
    - The war ended in 1815. «Shall I continue»?
  allow:
    - Want me to commit the three fixes?
    - "Here's a summary of the changes:"
    - "The server has three parts.\n\nHere is an overview of them:"
    - "Here is an example:"
    - Here is a list of the ports that it opens.
    - Feel free to modify this file.
    - If you find a bug, let me know.
    - Feel free to skip this chapter.
    - She promised to let me know by Friday.
    - '"Would you like me to drive?" he asked.'
    - '"Of course!" she said, and took my coat.'
    - Of course, the cache can go stale.
    - Would you like to live by the sea? Most people say so.
    - '"Sit down. Would you like me to drive? It is late." She took the keys.'
    - "'Would you like me to drive?' he asked."
