"""The four roles of a piece of writing, and above all the last: the Judge."""
