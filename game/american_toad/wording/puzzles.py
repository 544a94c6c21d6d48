"""Puzzles: their tasks, ideas and help."""

from .messages import phrase, plural, term

NUMBERED = phrase("Puzzle {number}")
OWN = phrase("Your own puzzle")
SHARED = phrase("A shared puzzle")
BEGUN = phrase("{name}.")
TASK = phrase("Obvious play loses from here. Find the win: every card that is left is shown.")
FIND_THE_WIN = phrase("Find the win.")
OWN_TASK = phrase("Your game could still be won from here. Every card that is left is shown.")
NONE_OF_YOURS = phrase("That puzzle was made from a game in another browser")
NOT_ALONE = phrase("A link to a puzzle cannot also have {part}=")

IDEAS = {
    "hold-back": phrase("A card that could go to a foundation is needed where it lies."),
    "save-space": phrase("A space is worth saving for a card that comes later."),
    "keep-open": phrase("A card fits on a pile, but that pile must stay open for another."),
    "twins": phrase("Two cards or two places look alike, and only one of them wins."),
    "split": phrase("Part of a pile must move before you go on."),
    "take-back": phrase("A card must come back from a foundation."),
}
NO_IDEA = phrase("Go through the cards in the order that they come. Which will find no place?")
LOOK_AT_CARD = phrase("The next move begins with the {card}.")
LOOK_AT_STOCK = phrase("The next move begins with the stock.")

MOVE_LOSES = phrase("That move loses.")
PAST_SAVING = phrase("It can no longer be won from here.")
SOLVED = phrase("Solved!")
HELP = (
    term("how a puzzle was solved", "No help"),
    term("how a puzzle was solved", "With the idea given"),
    term("how a puzzle was solved", "With a card pointed out"),
    term("how a puzzle was solved", "With a move given"),
    term("how a puzzle was solved", "With the solution shown"),
)
FIRST_TRY = term("how a puzzle was solved", "First try")
SOLVED_BEFORE = term("how a puzzle was solved", "Solved before")
SLIPS = plural("{count} losing move", "{count} losing moves")

SUMMARY = phrase("Puzzles solved: {solved} of {all}. With no help: {alone}.")
STATES = {
    "unaided": term("a puzzle is", "solved with no help"),
    "won": term("a puzzle is", "solved"),
    "unfinished": term("a puzzle is", "begun"),
}
