"""From a line's clauses to its acts in order."""
