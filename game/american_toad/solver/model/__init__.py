"""The game as the searches see it: packed positions, their moves, and the simulated player."""
