"""The Today screen."""

from .messages import phrase, term

PLAY = phrase("Play")
WON = term("a game is", "Won")
SOLVED = term("today\u2019s puzzle is", "Solved")
BEGIN_A_STREAK = phrase("Win either one to begin a streak.")
KEEP_THE_STREAK = phrase("Win either one to keep it.")
LONGEST = phrase("Longest streak: {best}")
NEXT_AT_MIDNIGHT = phrase("The next deal and puzzle arrive at midnight.")
RULES = phrase("Rules: {rules}")
