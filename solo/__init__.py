"""Play tabletop adventures alone."""
