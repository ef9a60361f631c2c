"""One game: read a line, run the turn, narrate, save, undo. Internal."""
