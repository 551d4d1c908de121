title: Inclusive term
category: style
severity: medium
not_in: [fiction]
why: These terms put some readers off, and the plain ones say more exactly what the thing does.
advice: Use the term that says what it does.
phrases:
  - whitelist~ -> allowlist~
  - blacklist~ -> denylist~, blocklist~
  - white-list~ -> allowlist~
  - black-list~ -> denylist~, blocklist~
  - (master/slave|master-slave) -> primary/replica, leader/follower
  - (master/slaves|masters/slaves) -> primary/replicas
  - match: [slave -> replica, slaves -> replicas]
    only: &machines >-
      \b(?:databases?|servers?|nodes?|replicat\w+|clusters?|failover|redis|mysql|postgres\w*|jenkins|dns|queries|devices?)\b
  - match: master -> primary
    only: ^(?=.*\bslaves?\b)(?=.*\b(?:databases?|servers?|nodes?|replicat\w+|clusters?|failover|redis|mysql|jenkins|dns)\b)
    unless: '@@ ?/'
examples:
  flag:
    - Add the address to the «whitelist».
    - The database uses «master/slave» replication.
    - The «master» server copies each write to a «slave».
  allow:
    - Add the address to the allowlist.
    - She has a master's degree, and wrote on the slave trade.
    - Merge it into the master branch.
