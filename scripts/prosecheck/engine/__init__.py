"""The one pipeline, and its views: the check, the tells and the safe fixes."""
