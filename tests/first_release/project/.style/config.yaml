# Settings for prose. Each value shown is the default; remove the # to change one.

# severity_threshold: low  # The lowest severity that a report shows.
# exclude: []  # Paths to skip, written as in .gitignore.

# style:
#   target_sentence_length: [15, 20]  # The mean sentence length to aim for, in words.
#   max_sentence_length: 40  # The longest sentence allowed, in words.
#   target_active_voice_pct: 80  # The share of sentences to keep active.
#   passive_voice_threshold: null  # The share of passive sentences that is a finding; by default, what the target leaves.

# consistency:
#   duplication_similarity: 0.65  # How alike two sentences must be to repeat.
#   filler_word_density_max: 3  # The share of filler words allowed, in percent.

# readability:
#   flesch: [50, 60]  # The Flesch Reading Ease to aim for.
#   complex_word_pct: 10  # The share of long words to stay under.

# voice:
#   default_profile: null  # The voice to use where there is no voice.yaml.

# score:
#   pass: 85  # The lowest score that passes.
#   warn: 70  # The lowest score that passes with warnings.

# tells:
#   threshold: 0.7  # The probability at which a semantic tell is reported.
#   cluster_size: 3  # How many kinds of tell in a paragraph make a cluster.

# hook:
#   min_words: 40  # The shortest reply that the hook checks, in words.

# Any rule on, off or at another severity. `prose rules` lists them.
# rules:
#   house-dashes: off
#   filler: high

# Settings for some paths only.
# overrides:
#   - paths: ["CHANGELOG.md", "docs/reference/"]
#     rules:
#       long-sentence: low

severity_threshold: low
exclude: [vendor/]
style:
  max_sentence_length: 30
tells:
  threshold: 0.6
  cluster_size: 2
hook:
  min_words: 20
rules:
  filler: high
  serial-comma: off
  synonym-cycling: {threshold: 0.9}
  bold-overuse: {per_paragraph: 4}
overrides:
  - paths: [CHANGELOG.md]
    rules:
      filler: off
