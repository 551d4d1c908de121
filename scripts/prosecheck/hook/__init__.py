"""Claude Code's hooks. They have their own entry point, because the command line takes too long to start."""
