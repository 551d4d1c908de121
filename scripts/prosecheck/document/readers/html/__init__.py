"""HTML, as a page and as a block in Markdown."""
