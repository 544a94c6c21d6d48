"""Why the rules forbid a move."""

from .messages import phrase, plural

ALREADY_WON = phrase("The game is already won")
FROM_STOCK = phrase("A stock card is played by drawing it to the waste")
EMPTY_PILE = phrase("That pile is empty")
NO_TAKEBACK = phrase("Under these rules, cards stay on the foundations")
TOP_CARD_ONLY = phrase("Only the top card of that pile can be played")
TOO_FEW = plural("That pile has only {count} card", "That pile has only {count} cards")
NO_RUNS = phrase("Move the top card or the whole pile, not part of it")
SAME_PILE = phrase("The card is already on that pile")
NO_TARGET = phrase("Cards cannot be put on the stock, the waste or the reserve")
ONTO_STOCK = phrase("Cards cannot be put on the stock")
NOWHERE = phrase("The {card} has nowhere to go")

STOCK_NOT_EMPTY = phrase("The waste is redealt only when the stock is empty")
NO_REDEAL = phrase("The stock is used up, and there is only one redeal")
REDEAL_FIRST = phrase("The stock is empty, but the waste can be redealt")
NOTHING_TO_DRAW = phrase("The stock and the waste are both empty")

BETWEEN_FOUNDATIONS = phrase("Cards never move from one foundation to another")
ONE_AT_A_TIME = phrase("A foundation takes one card at a time")
NO_FOUNDATION = phrase("No foundation takes the {card} yet")
NONE_GOES_UP = phrase("No card can go to a foundation now")
NEEDS_BASE = phrase("A foundation starts with {a_rank}, the base rank")
COMPLETE = phrase("That foundation is complete")
NEEDS_CARD = phrase("That foundation needs the {card}")

SPACE = phrase("A space takes only the top card of the waste")
TAKES_RED = phrase("The {top} takes only a red {rank}")
TAKES_BLACK = phrase("The {top} takes only a black {rank}")
TAKES_CARD = phrase("The {top} takes only the {card}")

IN_SUIT = phrase("Piles go down in suit.")
IN_COLORS = phrase("Piles go down in alternating colors.")
UP_IN_SUIT = phrase("Foundations go up in suit.")
