"""What the engine knows about English, apart from any document or rule."""
