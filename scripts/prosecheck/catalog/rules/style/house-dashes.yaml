title: Em or en dash
category: style
severity: high
mechanical: true
habit: dashes
detector: style.punctuation.house_dashes
not_in: [fiction]
why: House style has no dashes, because other marks say how the two parts are related.
advice: House style has no dashes. Use a full stop, a comma, or a colon.
examples:
  flag:
    - The tide turned «—» we left.
    - The tide turned «–» we left.
    - The tide turned«--»we left.
  allow:
    - See pp. 4–9 for the hours, Monday – Friday.
    - Pass --force when it is –5 outside.
