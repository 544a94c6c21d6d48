"""What the solver says: hints, verdicts, Show me and the review."""

from .messages import phrase, term

THINKING = phrase("Thinking…")
REVIEWING = phrase("Reviewing…")
HINT = phrase("Hint: {move}.")
NO_HINT = phrase("No hint.")
NOTHING_WORTH_IT = phrase("There is no move worth making.")
GUESSES = {
    "lost": phrase("A guess: the game can no longer be won."),
    "unknown": phrase("A guess."),
}
VERDICTS = {
    "winnable": (phrase("Yes."), phrase("This game can still be won.")),
    "lost": (phrase("No."), phrase("This game can no longer be won.")),
    "unknown": (
        phrase("Could not tell."),
        phrase("The solver found no win, and no proof that there is none."),
    ),
}
LIVE_VERDICTS = {
    "winnable": term("is it winnable", "Yes"),
    "lost": term("is it winnable", "No"),
    "unknown": term("is it winnable", "Unsure"),
    "won": term("is it winnable", "Won"),
}

SHOWING = phrase("Showing the solution. Make any move to take over.")
PAUSE = phrase("Pause")
RESUME = phrase("Resume")

MOVE_BY_MOVE = phrase("Deal {deal}, move by move.")
MOVE_OF = phrase("Move {number} of {length}")
REVIEWED_MOVE = {
    "winnable": phrase("Move {number} of {length}, winnable"),
    "unknown": phrase("Move {number} of {length}, undecided"),
    "lost": phrase("Move {number} of {length}, lost"),
}
NEXT_MOVE = phrase("{where}. Next: {move}")
NEVER_WINNABLE = phrase("This deal could never be won.")
NO_WIN_FOUND = phrase("The solver found no win in this deal.")
NO_BLUNDER = phrase("No move threw this game away.")
STILL_WINNABLE = phrase("It can still be won.")
UNDECIDED_AFTER = phrase(
    "After move {number}, {instead} would still have won. What came next is undecided."
)
BLUNDER = phrase("Move {number} threw it away, by {played}.")
SLIPS = {
    "buried": phrase("That buried the {card}."),
    "covered": phrase("That covered the {card}."),
    "sent-home": phrase("That took the {card} off the table too soon."),
    "filled-space": phrase("That spent a space on the {card}."),
}
RESCUE = phrase("It could have been won by {instead}.")
LONG_RESCUE = phrase("It could have been won by {instead}, and later {goal}.")
