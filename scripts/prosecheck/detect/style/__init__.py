"""The style rules that code can make."""
