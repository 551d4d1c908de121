title: Chat residue
category: ai_patterns
severity: critical
always: true
priority: 90
detector: tells.residue.tokens_and_tracking
why: No writer means to publish a model's remarks about itself, a chat product's markers or a blank left to fill in.
advice: Delete it, and check the text around it for anything else that came along.
message: '"{quote}" is a chat model speaking of itself. Cut it, and check the claim that it qualifies.'
phrases:
  - match:
      - (as of|up to|since|before|after|beyond|based on|according to|at the time of) my (last|latest|most recent|) (training|knowledge) (update|cutoff|cut-off|data|cutoff date)
      - my (training|knowledge) (cutoff|cut-off)
      - as of my (training|last training|knowledge|last knowledge)
      - as (a large|an ai|an artificial intelligence) language model
      - (i am|i'm) (just|only|) (an ai|a large|an ai large) language model
      - (i don't|i do not) have (access to real-time|real-time) (information|access|updates|knowledge)
      - (i can't|i cannot|i am unable to|i'm unable to|i don't have the ability to|i do not have the ability to) browse the (internet|web)
    unless: |-
      (?:such|known|serves?|used|described|acts?) @@|@@ (?:runs?|sessions?|days?|rides?|set|and test)\b
patterns:
  - id: self
    match:
      - (?P<at>as (?:an ai|an ai assistant|an ai model|a language model|an artificial intelligence)), (?:i|i'm|i've|my)
      - (?P<at>as of my (?:last|latest|most recent) update) in {word} 20\d\d
      - i'm sorry, but i (?:can't|cannot) (?:assist with|help with|fulfill|comply with) (?:that|this) request
      - (?:i am|i'm) an ai (?:assistant|model) (?:created|developed|made|trained) by
    unless: '"'
examples:
  flag:
    - «As of my training», the bridge was still shut.
    - The figures hold «up to my last training update».
    - «As an AI language model», I have no view on it.
    - «As an AI», I cannot taste the soup.
    - Dear «[insert name]», thank you for the letter.
    - Yours truly, «[Your Name]»
    - The bridge opened in 1932.«:contentReference[oaicite:0]{index=0}»
    - The bridge opened in 1932 «citeturn0search3».
    - The bridge opened in 1932«【4:0†source】».
    - See [the report](https://example.com/a?«utm_source=chatgpt.com») for the rest.
    - See https://example.com/a?id=4&«utm_source=openai» for the rest.
    - '"Thank you, «[insert name]». Come again," she said.'
    - «As of my last update» in April 2023, the bridge was shut.
    - «I'm sorry, but I can't help with that request».
    - «I am an AI assistant made by» a research lab.
  allow:
    - Strip `utm_source=chatgpt.com` from each link.
    - "Remove it like this:\n\n```\nsed s/utm_source=chatgpt.com//\n```"
    - See [the report](https://example.com/a?utm_source=newsletter) for the rest.
    - Then [insert a row](rows.md) in the table.
    - He wrote that "the [company] had lied" to them.
    - Search drafts for "[insert name]" before you send them.
    - A tool such as a large language model can do it.
    - I split my training data into five folds.
    - 'The robot looked up. "I am sorry. As an AI, I cannot taste it. Try the cook."'
