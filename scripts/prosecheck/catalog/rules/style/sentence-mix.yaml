title: One kind of sentence
category: style
severity: medium
measure: true
rhythm: true
detector: style.rhythm.sentence_mix
options:
  min_sentences: 8
  min_share: 0.05  # Of simple sentences, and of complex ones.
not_in: [commit, docs, fiction, pull-request]
why: Simple sentences make points and complex ones relate them. A text needs both.
advice: Link some of the simple sentences, or give a main point a short sentence of its own.
examples:
  flag:
    - >-
      «The pump failed on Monday.» Water covered the cellar floor. We called a plumber. He came the next morning
      with a new seal. The seal was the wrong size. He drove back to town. The shop was shut. We bailed all night.
  allow:
    - >-
      The pump failed on Monday. Water covered the cellar floor, so we called a plumber. He came the next morning
      with a new seal. It was the wrong size. He drove back to town. When he got there, the shop was shut. We
      bailed all night. The cellar still smells.
