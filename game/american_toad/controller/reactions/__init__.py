"""What follows any command: the game's ending, today's games and the statistics."""
