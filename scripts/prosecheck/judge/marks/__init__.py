"""What the writer did to the edit copy, and the text that is left once the marks are out."""
