title: Wrong article
detector: slips.small_words.wrong_article
why: The sound of the next word decides between "a" and "an", and a reader hears the wrong one.
advice: Write "an" before a vowel sound, and "a" before any other.
examples:
  flag:
    - It took «a hour» to find «an useful» answer.
    - She works as «an contributor» on «a open-source» tool.
  allow:
    - It took an hour to find a unique, one-off answer.
    - Install an npm package or an SQL driver from a URL.
    - Plan A ends when a and b are equal.
    - It was an historic day.
