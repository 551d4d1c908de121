title: Doubled word
detector: slips.small_words.doubled_word
why: The writer's eye skips a word that was typed twice, and the reader's doesn't.
advice: Cut one of the two.
examples:
  flag:
    - The agent reads metrics «from from» each host.
    - "It is hard to see at the end of «the\nthe» line."
    - This may «seem seem» odd to a reader.
  allow:
    - She said that that was all she had had.
    - What it is is a list of very very old names.
    - Log in in a private window.
    - If I told you you would laugh.
    - Press the ![gear](gear.png) the second time.
