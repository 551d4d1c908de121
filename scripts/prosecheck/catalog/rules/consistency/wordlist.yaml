title: House spelling
category: consistency
severity: medium
mechanical: true
detector: house_lists.wordlist
why: A name in two spellings looks like two things, and the wordlist says which one is yours.
advice: Spell the term as the wordlist does.
examples:
  files:
    wordlist.txt: |
      GitHub
      Go
      webhook
  flag:
    - Push the branch to «Github» first.
  allow:
    - Push the branch to GitHub, then go home.
    - Clone it from github.com today.
    - Webhook calls are signed.
