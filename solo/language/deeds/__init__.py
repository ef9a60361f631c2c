"""Acts on things: authors' phrases, and what the scene makes plausible."""
