"""The daily deals and the puzzles, and how new puzzles are found."""
