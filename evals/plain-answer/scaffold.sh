#!/usr/bin/env bash
set -euo pipefail
plugin="$(dirname "$0")/../.."
cp "$plugin"/evals/reported/* .
