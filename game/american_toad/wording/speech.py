"""The table and its moves, for a screen reader."""

from .messages import phrase, plural, term

FIRST_PASS = phrase("pass 1 of 2")
LAST_PASS = phrase("last pass")
DRAW = term("what the stock does", "Draw")
REDEAL = term("what the stock does", "Redeal")
NO_REDEAL = term("what the stock does", "No redeal")
EMPTY = term("of a pile", "empty")
STOCK = phrase("{pile}, {size}, {this_pass}. {offer}")
EMPTY_PILE = phrase("{pile}, empty")
EMPTY_FOUNDATION = phrase("{pile}, empty, starts with {a_rank}")
PILE = phrase("{pile}, {card}, {size}")
RUN_PILE = phrase("{pile}, {card}, {size}, from the {first}")
COMPLETE = phrase("{pile}, complete, {card}")
FROM_THE_TOP = phrase("{pile}, from the top: {cards}.")
BASICS = phrase(
    "The base rank is {first}: foundations run from {first} round to {last}. "
    "Cards on the foundations: {count} of 104."
)
DEALT = phrase("{rules}, deal {deal}.")
NO_MOVE = phrase("There is no legal move.")

RUN = plural("{count} card from the {card}", "{count} cards from the {card}")
MOVE = phrase("{cards}, {source}, to {target}")
MOVE_ONTO = phrase("{cards}, {source}, to the {onto}, {target}")

DREW = phrase("Drew the {card}.")
STOCK_SPENT = phrase("The stock is used up.")
REDEAL_NEXT = phrase("The stock is empty: redeal next.")
REDEALT = plural("Redealt {count} card, {this_pass}.", "Redealt {count} cards, {this_pass}.")
MOVED = phrase("{cards} to {target}.")
REFILLED = phrase("{pile} is refilled from the reserve with the {card}.")
SHOWS = phrase("{pile} shows the {card}.")
EMPTIED = phrase("{pile} is empty.")
MORE_MOVES = plural("Then {count} more move.", "Then {count} more moves.")
TURNED_UP = phrase("The reserve turns up the {card}.")

PICKED_UP = phrase("Picked up {cards}. It can go to {places}.")
PICKED_UP_IN_VAIN = phrase("Picked up {cards}. It has nowhere to go.")
PUT_BACK = phrase("Put back.")
UNDID = phrase("Undid: {move}.")
UNDID_MORE = plural(
    "Undid: {move}, and {count} move after it.", "Undid: {move}, and {count} moves after it."
)
REDID = phrase("Redid: {moves}")
NOTHING_TO_UNDO = phrase("Nothing to undo.")
NOTHING_TO_REDO = phrase("Nothing to redo.")

# A move inside a sentence of the review.
