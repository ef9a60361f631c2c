"""Speech: who is addressed, what is wanted of them, and which topic answers."""
