title: Hedging
category: ai_patterns
humanizer: 24
unslop: 24
severity: medium
priority: 20
why: One hedge is honest. A second on the same claim says no more, and leaves the reader unsure what you think.
advice: Keep one hedge, or say what the doubt is.
phrases:
  - could (potentially|possibly|conceivably|perhaps) (possibly|potentially) -> could
  - match:
      - could (potentially|conceivably) -> could
      - might (possibly|potentially|perhaps|conceivably) -> might
      - may (possibly|potentially|perhaps|conceivably) -> may
  - match: could possibly -> could
    unless: |-
      \b(?:what|how|who|why|no|not|never|nothing|nobody|none|any\w*|every\w*|all|than|as|only|if|ever|\w+est)\b.*@@|n't\b.*@@|\?
  - match:
      - it (seems|appears|would seem|would appear) that
      - (there's|there is) a (possibility|slight possibility|slight chance)
      - it (could|might|can|may) be (argued|said) that
      - one (could|might) argue that
    unless: \b(?:if|when|where|whenever|unless|whether|until) @@
    message: '"{quote}" holds the claim at a distance. State it, or say what the doubt is.'
  - match:
      - (may|might|could) (seem|appear|tend) to (suggest|indicate|imply)
      - (seem~|appear~) to (possibly|potentially|perhaps|somewhat)
      - (may|might|could) (arguably|somewhat|in some ways|to some extent|to some degree)
      - (perhaps|possibly|potentially|arguably) (somewhat|possibly|potentially|maybe)
      - (it is|it's) (possible|conceivable) that (it|this|they|there|we|you) (may|might|could)
    message: '"{quote}" hedges twice. Keep one hedge.'
examples:
  flag:
    - The change «could potentially» slow the build.
    - It «might possibly» rain.
    - «It seems that» the cache is stale.
    - «It appears that» nobody read it.
    - «There's a possibility» that the disk is full.
    - The results «may seem to suggest» a link.
  allow:
    - The change could slow the build.
    - What could possibly go wrong?
    - If it appears that the disk is full, stop.
