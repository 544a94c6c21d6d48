"""What belongs to one player: the active game, saved games, outcomes, settings and backups."""
