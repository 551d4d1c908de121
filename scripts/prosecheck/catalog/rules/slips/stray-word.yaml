title: Word left over, missing, or wrong
detector: slips.stray_words.stray_word
why: A half-finished edit leaves a sentence that the reader has to repair before they can read it.
advice: Read the sentence aloud, and add, cut, or change the word.
question: >-
  Is a word misspelled, missing, left over from an edit, or typed for another, or is the grammar plainly
  broken? Quote a few words, and give the correction in the message.
criteria:
  true: Any copy editor would mend it, and the writer would agree at once.
  false: Dialect, speech, jargon, a US or UK spelling, a fragment by choice, or a slip that is already a finding.
examples:
  flag:
    - You can change «a your» license later.
    - On the whole «it's is» as fast as before.
    - We were not «able reproduce» the fault.
    - «This a» smaller edition.
    - It works «they way» we do.
    - Put the key in «you directory» first.
  allow:
    - The a priori case is weak, so give this a try.
    - Do what you can to help.
    - The files you need include the manifest.
    - We can give you access, if you own the site.
