"""Why there is no such puzzle."""

from .messages import phrase

NOT_A_PUZZLE = phrase("{text} is not a puzzle number. Use a whole number from 1 to {last}")
NO_PUZZLES = phrase("There are puzzles for classic and alternating, but none for {rules}")
