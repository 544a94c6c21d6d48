"""The guided first minute."""

from .messages import phrase

GOAL = phrase("Move all 104 cards to the eight foundations.")
STEPS = {
    "up": phrase(
        "Tap the {card}. In this deal foundations start with {a_rank}, and go up in suit."
    ),
    "build": phrase("Piles go down in suit. Tap the {card} to put it on the {onto}."),
    "reserve": phrase("The toad keeps the reserve, whose top card is in play. Tap the {card}."),
    "whole": phrase("Tap the {card} to move its whole pile. The reserve fills the space."),
    "draw": phrase("Tap the stock to turn a card onto the waste. You may go through it twice."),
    "corner": phrase("Ranks go round the corner, so a King goes on an Ace. Tap the {card}."),
}
DONE = phrase("Keep up in the first pass, and look ahead in the second.")
CORNER = phrase("A King goes on an Ace.")
SPACES = phrase("When the reserve is gone, a space takes only the top card of the waste.")
STARS = phrase("A win with no hint earns more stars.")
