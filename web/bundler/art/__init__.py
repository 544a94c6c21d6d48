"""The cards, the icons and the pictures."""
