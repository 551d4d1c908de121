"""Slips of the keyboard and of grammar, and links that lead nowhere. Every doubt means no finding."""
