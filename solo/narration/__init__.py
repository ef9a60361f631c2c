"""Events to text, through a template grammar kept as data. Internal."""
