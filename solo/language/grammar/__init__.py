"""From a clause to an act and its objects."""
