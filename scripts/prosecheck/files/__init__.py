"""Reading and writing: text as people save it, YAML and JSON, atomic writes, and the cache."""
