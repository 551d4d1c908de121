title: Wrong form of a verb
detector: slips.verbs.verb_form
why: An edit often changes the start of a verb phrase and leaves its end, so the reader has to guess the tense.
advice: Give the verb the form that the word before it calls for.
examples:
  flag:
    - The server «will automatically assumes» that you agree.
    - The folder «does not contains» a manifest.
    - We want «to using» the new driver.
    - As you «have see», the price «has went» up.
    - The key can «be use» to sign a release.
    - You save time «by remove» the cache.
  allow:
    - What it does depends on the flag.
    - Free will matters to them.
    - How will changes reach the site?
    - We look forward to using it.
    - The tools we have allow it, if you have write access.
    - All you do is ask.
