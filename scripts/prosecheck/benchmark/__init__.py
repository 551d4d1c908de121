"""Comparing the back ends on a user's own documents, against the marks on a blind sheet."""
