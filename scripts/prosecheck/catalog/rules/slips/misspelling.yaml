title: Misspelling
detector: slips.spelling.misspelling
why: A reader who trips on a misspelled word starts to doubt the rest, and a search never finds it.
advice: Correct the word. If it is right, add it to the wordlist.
examples:
  flag:
    - «Teh» agent will «recieve» the metrics.
    - The fault «occured» twice, and it «occured» at night.
    - Keep the two files in «seperate» folders until «tommorow».
    - The host «doesnt» answer, which happens «alot».
    - The talks led to an «esclation» of the dispute.
    - It is a well-«documneted» fault.
  allow:
    - Add the host to the blocklist before noon.
    - The colour of the catalog is grey, and we organise the rest.
    - Ask Thier or Recieve Ltd about the kubelet.
    - Call `recieve` once, since recieve blocks until the data comes.
    - The unmerged codepath is greppable.
    - The pager holds a frane, and each frane has one owner.
    - People often write "recieve" by mistake.
    - The sign said that we would recieve [sic] a refund.
