"""Turns the state into the view, with no browser. It only reads the state."""
