"""The local back end's detectors that need more than a pattern, and the scorer of loose candidates."""
