title: Long paragraph
category: flow
severity: low
judge_only: true
measure: true
detector: judge.composition.long_paragraph
options:
  max_sentences: 6
why: A paragraph that runs on usually holds two topics, and gives the eye nowhere to rest.
advice: Break it where the topic turns.
examples:
  flag:
    - «We left at dawn.» The road was dry. Ann drove. I read the map. We ate at noon. It rained. We got there late.
  allow:
    - We left at dawn. The road was dry. Ann drove. I read the map. We ate at noon. We got there late.
