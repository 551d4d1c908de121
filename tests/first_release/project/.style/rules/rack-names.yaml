title: Rack names
category: style
why: Racks have letters on the floor plan.
advice: Name the rack by its letter.
phrases:
  - second rack -> rack B
patterns:
  - match: rack (?:no\.|number) \d+
    message: Racks have no numbers.
examples:
  flag: [It is in the «second rack».]
  allow: [It is in rack B.]
