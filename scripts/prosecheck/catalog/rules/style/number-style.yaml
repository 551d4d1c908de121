title: Numbers in words or digits
category: style
severity: medium
mechanical: true
detector: style.numbers.number_style
not_in: [academic, commit, fiction, pull-request]
why: Small counts read best as words, and large ones are easier to compare as digits.
advice: Write zero to nine in words, and 10 up in digits. Versions, units, and steps keep their digits.
examples:
  flag:
    - We run «3» servers for «twelve» customers.
    - Only «4» people came.
  allow:
    - We run three servers for 12 customers.
    - In step 3, give Python 3 users 5 minutes and 2 GB.
    - Expect 5 to 12 replies.
    - Twelve customers wrote in.
    - The heap grows in 8 KiB pages.
    - Each bead is under 5 millimeters wide.
    - About forty people came, and some twenty dogs.
    - PEP 4 lists the old modules.
    - A value of 0 means that the cache is off.
