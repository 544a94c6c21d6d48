"""What belongs to one player: saves, results, settings, and the words and taps of play."""
