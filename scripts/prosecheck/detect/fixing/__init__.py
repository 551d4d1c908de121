"""Where words may be changed unasked: only in a context that is known to be safe."""
