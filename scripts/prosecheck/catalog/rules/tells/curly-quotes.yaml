title: Curly quotes
category: ai_patterns
humanizer: 19
unslop: 19
severity: high
common: true
habit: quotes
detector: tells.punctuation.stray_curly_quotes
options:
  typeset_share: 0.6  # With this share of its quote marks curly, a document is typeset that way.
why: Curly quotes among straight ones show where text was pasted in, and they break commands that a reader copies.
advice: Use the same quote marks as the rest of the document.
examples:
  flag:
    - Set it to "on" or "off". The old «“»auto«”» value is gone.
    - It's late, we're tired, and it isn«’»t done.
  allow:
    - She said, “It’s late,” and we didn’t argue.
    - She said, "It's late," and we didn't argue.
