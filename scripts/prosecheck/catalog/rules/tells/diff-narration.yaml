title: Narrating a change
category: ai_patterns
humanizer: 30
severity: low
detector: tells.history.diff_narration
not_in: [commit, fiction, post, pull-request]
why: A reader of documentation never saw the old version. They need to know what the thing does today.
advice: Describe what it does now, and move the history to the changelog.
examples:
  flag:
    - This function «was added to replace» the old loop.
    - The parser «has been refactored to» use a stack.
    - It «now uses a map instead of» a list.
    - «We've updated the» handler to retry twice.
  allow:
    - The function looks each name up in a map.
    - "# Changelog\n\n- The parser has been refactored to use a stack."
    - "## 2.1.0\n\nIt now uses a map instead of a list."
    - Salt was added to the water.
