"""Every number that describes a document, computed once."""
