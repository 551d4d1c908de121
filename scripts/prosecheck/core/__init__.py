"""What every other package shares: errors, findings, results, limits and safe text."""
