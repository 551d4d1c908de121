"""What a round writes: the report, the final draft, or the bundle for a rebuild."""
