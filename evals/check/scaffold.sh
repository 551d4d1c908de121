#!/usr/bin/env bash
set -euo pipefail
plugin="$(dirname "$0")/../.."
cp "$plugin/examples/launch-post.md" post.md
