"""What the solver says: hints, verdicts and Show me."""

from .messages import phrase, term

THINKING = phrase("Thinking…")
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
