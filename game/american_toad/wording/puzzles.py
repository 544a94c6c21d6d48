"""Puzzles: their tasks, ideas and help."""

from .messages import phrase, plural, term

NUMBERED = phrase("Puzzle {number}")
LESSON = phrase("Lesson {number}")
OWN = phrase("Your own puzzle")
SHARED = phrase("A shared puzzle")
BEGUN = phrase("{name}.")
TASK = phrase("Playing each card as soon as it fits will lose. Every card that is left is shown.")
FIND_THE_WIN = phrase("Find the win.")
OWN_TASK = phrase("Your game could still be won from here. Every card that is left is shown.")
NONE_OF_YOURS = phrase("That puzzle was made from a game in another browser")
NOT_ALONE = phrase("A link to a puzzle cannot also have {part}=")

# Each says only what is proven of every puzzle with that idea.
IDEAS = {
    "hold-back": phrase("A card can go to a foundation, but must not go there yet."),
    "save-space": phrase("The waste\u2019s card can fill a space, but must not take it yet."),
    "keep-open": phrase("A card fits on a pile, but must not go there yet."),
    "twins": phrase("Two cards or two places look alike, and only one of them wins."),
    "split": phrase("Look for part of a pile to move."),
    "take-back": phrase("A card must come back from a foundation."),
}
IDEA_NAMES = {
    "hold-back": phrase("Hold a card back"),
    "save-space": phrase("Save a space"),
    "keep-open": phrase("Keep a pile open"),
    "twins": phrase("Choose between twins"),
    "split": phrase("Split a pile"),
    "take-back": phrase("Take a card back"),
}
FIRST_PUZZLES = phrase("The first ten")
OTHER_IDEAS = phrase("Other ideas")
TAUGHT = {
    "hold-back": phrase(
        "Before a card goes to a foundation, see whether another needs to lie on it."
    ),
    "save-space": phrase("Keep your last space for the card that will have nowhere else to go."),
    "keep-open": phrase("Do not cover a card that must leave to free the one beneath it."),
    "twins": phrase("When twins can both go, play the one that frees a card."),
    "split": phrase("Moving the top of a pile can free the card that you need."),
    "take-back": phrase("A card from a foundation can give another card a place."),
}
BURIED_BASE = phrase("The {card} has to start a foundation, but is buried.")
SOON = phrase("The choice comes after a move or a few.")
NO_IDEA = phrase("Go through the cards in the order that they come. Which will find no place?")
LOOK_AT_CARD = phrase("The next move begins with the {card}.")
LOOK_AT_STOCK = phrase("The next move begins with the stock.")

ONLY_BACK = phrase("No move wins from here. Press Try again")
MOVE_LOSES = phrase("That move loses.")
PAST_SAVING = phrase("It can no longer be won from here.")
SOLVED = phrase("Solved!")
HELP = (
    term("how a puzzle was solved", "No help"),
    term("how a puzzle was solved", "With the idea given"),
    term("how a puzzle was solved", "With the start of a move given"),
    term("how a puzzle was solved", "With a move given"),
    term("how a puzzle was solved", "With the solution shown"),
)
FIRST_TRY = term("how a puzzle was solved", "First try")
SOLVED_BEFORE = term("how a puzzle was solved", "Solved before")
SLIPS = plural("{count} losing move", "{count} losing moves")

NEXT_PUZZLE = phrase("Next puzzle")
NEXT_LESSON = phrase("Next lesson")
LESSONS = phrase("Lessons")
PROGRESS = phrase("{solved} of {all}")
SUMMARY = phrase("Puzzles solved: {solved} of {all}. With no help: {alone}.")
STATES = {
    "unaided": term("a puzzle is", "solved with no help"),
    "won": term("a puzzle is", "solved"),
    "unfinished": term("a puzzle is", "begun"),
}
