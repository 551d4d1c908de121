#!/usr/bin/env bash
set -euo pipefail
plugin="$(dirname "$0")/../.."
mkdir backups
cp "$plugin/examples/judge/raw-material.md" backups
