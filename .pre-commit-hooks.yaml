- id: prose
  name: prose
  description: Check documents as a copy desk would.
  entry: prose check
  language: python
  files: (?i)\.(md|markdown|mdown|mkd|mdx|html|htm|rst|rest|adoc|asciidoc|docx|qmd|rmd|ipynb|tex)$
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  # One run compares terms across the files, and uses every core itself.
  require_serial: true
  minimum_pre_commit_version: 3.2.0

- id: prose-commit-message
  name: prose (commit message)
  description: Check a commit message, less its comments and trailers.
  entry: prose check --commit-message
  language: python
  stages: [commit-msg]
  minimum_pre_commit_version: 3.2.0
