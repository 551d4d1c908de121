"""The flow rules that code can make."""
