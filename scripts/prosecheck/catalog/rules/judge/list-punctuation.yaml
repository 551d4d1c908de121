title: List items that end differently
category: consistency
severity: medium
judge_only: true
mechanical: true
detector: judge.lists.list_punctuation
why: The items of a list are read side by side, so the odd one looks like a slip.
advice: End every item with a full stop, or none.
examples:
  flag:
    - "- Open the valve.\n- Start the «pump»\n- Watch the gauge."
    - "- Red apples\n- Green «pears.»\n- Ripe plums"
  allow:
    - "- Open the valve.\n- Start the pump.\n- Is the gauge rising?"
    - "Bring these:\n\n- a hat,\n- a coat, and\n- a map."
    - "- Red apples\n- Pears, plums, etc.\n- Ripe figs"
    - "- Open the valve.\n- Start the pump\n  - slowly\n- Watch the gauge."
