title: Bullets with labels
category: ai_patterns
humanizer: 16
unslop: 16
severity: low
detector: tells.formatting.inline_header_list
options:
  items: 3  # The fewest labelled items that make a habit.
not_in: [docs, pull-request]
why: A label and a colon on every bullet chop an argument into slides, and the label often repeats the sentence after it.
advice: Drop the labels, or join the points into a paragraph that says how they relate.
examples:
  flag:
    - "- «**Speed:**» Pages load sooner.\n- **Safety:** The data is encrypted.\n- **Cost:** The bill is lower."
    - "1. «**Speed**:» Pages load sooner.\n2. **Safety**: The data is encrypted.\n3. **Cost**: The bill is lower."
    - "- «Better Speed:» Pages load sooner than before.\n- More Safety: The data is now encrypted.\n- Lower Cost: The bill is half as much."
  allow:
    - "- `--all`: show every finding\n- `--fix`: apply the fixes\n- `--quiet`: print nothing at all"
    - "- **Date:** 4 May\n- **Place:** the town hall\n- **Price:** free"
    - "- **Note:** the cache is shared.\n- Restart the server.\n- Check the log."
