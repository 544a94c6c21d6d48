"""Versioned records in a browser's storage. Nothing here knows the game."""
