#!/usr/bin/env bash
set -euo pipefail
plugin="$(dirname "$0")/../.."
cp "$plugin"/examples/judge/{raw-material,outline-1,draft-1}.md .
sed "s/were unreadable\./& [add a paragraph on why nobody had checked]/" draft-1.md > draft-1-human-edits.md
