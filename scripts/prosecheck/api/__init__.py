"""What `import prosecheck` offers. docs/python.md is its manual."""
