"""The tells that take more than a phrase or a pattern."""
