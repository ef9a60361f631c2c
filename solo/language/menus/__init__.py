"""Free words as the answer to a menu."""
