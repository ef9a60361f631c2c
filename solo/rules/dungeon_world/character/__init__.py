"""Who the hero is: class, moves, gear and growth."""
