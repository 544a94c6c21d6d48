"""What cards, piles and rules are called."""

from .messages import phrase, plural, term, verbatim

THIS_LANGUAGE = term("the name of this language, in itself", "English")
GAME = verbatim("American Toad")
DESCRIPTION = phrase(
    "A two-deck solitaire with a new deal and puzzle every day. "
    "No ads, no accounts, and it works offline."
)

# Each of these three runs from the Ace to the King.
RANKS = (
    term("rank", "Ace"),
    term("rank", "2"),
    term("rank", "3"),
    term("rank", "4"),
    term("rank", "5"),
    term("rank", "6"),
    term("rank", "7"),
    term("rank", "8"),
    term("rank", "9"),
    term("rank", "10"),
    term("rank", "Jack"),
    term("rank", "Queen"),
    term("rank", "King"),
)
ANY_OF_RANK = (
    term("any card of a rank", "an Ace"),
    term("any card of a rank", "a 2"),
    term("any card of a rank", "a 3"),
    term("any card of a rank", "a 4"),
    term("any card of a rank", "a 5"),
    term("any card of a rank", "a 6"),
    term("any card of a rank", "a 7"),
    term("any card of a rank", "an 8"),
    term("any card of a rank", "a 9"),
    term("any card of a rank", "a 10"),
    term("any card of a rank", "a Jack"),
    term("any card of a rank", "a Queen"),
    term("any card of a rank", "a King"),
)
CARDS = (
    term("card", "Ace of {suit}"),
    term("card", "2 of {suit}"),
    term("card", "3 of {suit}"),
    term("card", "4 of {suit}"),
    term("card", "5 of {suit}"),
    term("card", "6 of {suit}"),
    term("card", "7 of {suit}"),
    term("card", "8 of {suit}"),
    term("card", "9 of {suit}"),
    term("card", "10 of {suit}"),
    term("card", "Jack of {suit}"),
    term("card", "Queen of {suit}"),
    term("card", "King of {suit}"),
)
CARD_IN = phrase("{card} in {pile}")
SUITS = {
    "C": term("suit in a card's name", "clubs"),
    "S": term("suit in a card's name", "spades"),
    "H": term("suit in a card's name", "hearts"),
    "D": term("suit in a card's name", "diamonds"),
}

# By the first letter of a pile's notation.
PILES = {
    "s": term("pile in a sentence", "the stock"),
    "w": term("pile in a sentence", "the waste"),
    "r": term("pile in a sentence", "the reserve"),
    "f": term("pile in a sentence", "foundation {number}"),
    "t": term("pile in a sentence", "pile {number}"),
}
PILE_TITLES = {
    "s": phrase("Stock"),
    "w": phrase("Waste"),
    "r": phrase("Reserve"),
    "f": phrase("Foundation {number}"),
    "t": phrase("Pile {number}"),
}
RULES = {
    "classic": phrase("Classic"),
    "alternating": phrase("Alternating"),
    "colors": term("rule switch", "colors"),
    "runs": term("rule switch", "runs"),
    "takeback": term("rule switch", "takeback"),
}
PLUS = term("between rule switches", " + ")
GRADES = {
    "easy": phrase("Easy"),
    "medium": phrase("Medium"),
    "hard": phrase("Hard"),
    "expert": phrase("Expert"),
    "tricky": phrase("Tricky"),
}
DEAL = phrase("Deal {deal}")
TODAYS_DEAL = phrase("Today\u2019s deal")
TODAYS_PUZZLE = phrase("Today\u2019s puzzle")
GUIDE = phrase("Guide")
DAILY = phrase("Daily {day:short}")
DAILY_PUZZLE = phrase("Puzzle of {day:short}")
CARD_COUNT = plural("{count} card", "{count} cards")
MOVE_COUNT = plural("{count} move", "{count} moves")
