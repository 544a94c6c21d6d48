"""Ways to show that a position is lost without trying every move."""
