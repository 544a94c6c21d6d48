"""What the player can do. A command is a function of a `Context`."""
