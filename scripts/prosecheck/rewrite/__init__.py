"""A rewrite in progress, and the guard on what it loses or invents."""
