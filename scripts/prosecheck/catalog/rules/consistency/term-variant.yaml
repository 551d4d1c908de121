title: One term, two spellings
category: consistency
severity: medium
mechanical: true
detector: consistency.terms.term_variant
why: A term in two spellings looks like two things, and a search finds only one.
advice: Pick one spelling and keep to it.
examples:
  flag:
    - Send an email today. We answer each «e-mail» in a day.
    - Push to «Github» first. GitHub then runs the tests.
    - The filesystem is full. Check the «file system» first.
    - We sell real-time data. Most «real time» data is late.
    - We run Kubernetes at home, and «kubernetes» at work.
    - The changelog is long. Read the «change log» before you upgrade.
  allow:
    - Set up the printer. The setup takes a minute.
    - It is a long-term plan, and it pays in the long term.
    - Do NOT touch it, and do not ask us about the US office.
    - She will re-sign the lease, then resign.
    - What a TWIST that was. I love a twist.
    - The fund is called Velto, and its token is VELTO.
    - Write email, not e-mail.
    - "## Reusable Bottles\n\nWe sell water in bottles, and the Glass Bottles Guild buys them back."
    - Our workflow is simple. Let the work flow to whoever is free.
