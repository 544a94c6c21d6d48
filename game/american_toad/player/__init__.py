"""What belongs to one player: the active game, saved games, results, settings and backups."""
