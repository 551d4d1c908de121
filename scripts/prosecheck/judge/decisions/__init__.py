"""What the writer is asked, and what the answers mean."""
