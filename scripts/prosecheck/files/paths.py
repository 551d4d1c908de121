"""Naming one path from another."""

import os


def relative(path: str, start: str) -> str:
    """With forward slashes. On Windows no relative path leads to another drive, so that one is absolute."""
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:
        return os.path.abspath(path).replace(os.sep, "/")
