"""Where a line sends the hero."""
