"""Why text is not a card, a move or a game."""

from .messages import phrase

NOT_A_CARD = phrase("{text} is not a card. Cards look like AS, TD or 7H")
NOT_A_PILE = phrase("{text} is not a pile. Piles are s, w, r, f1 to f8 and t1 to t8")
NOT_A_MOVE = phrase("{text} is not a move. Moves look like draw, redeal, w-t3, r-f2 or t1-t4x3")
NOT_A_DEAL = phrase("{text} is not a deal number. Use a whole number above 0, with up to 20 digits")
NOT_RULES = phrase(
    "{text} is not a rule set. Use classic, alternating, "
    "or classic with any of +colors, +runs and +takeback"
)

TOO_LONG = phrase("That is too long: a game has at most {most} moves")
NO_DEAL = phrase("The deal number is missing. A game starts like deal=11982")
CUT_SHORT = phrase("The link is cut short at {text}")
CUT_IN_MOVE = phrase("Move {number}: the link is cut short at {text}")
NOT_A_PART = phrase("{text} is not part of a game. Expected deal=, rules= or moves=")
GIVEN_TWICE = phrase("{part}= is given twice, with different values")
BAD_MOVE = phrase("Move {number}: {cause}")
ILLEGAL_MOVE = phrase("Move {number} ({move}): {cause}")
