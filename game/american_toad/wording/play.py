"""What is said as a game begins, goes on and ends."""

from .messages import phrase

BAD_LINK = phrase("That link could not be opened. {cause}")
NO_DAILY = phrase("There is a daily deal for each day from {first:full} to {last:full}")
FINDING = {
    "easy": phrase("Finding an Easy deal…"),
    "medium": phrase("Finding a Medium deal…"),
    "hard": phrase("Finding a Hard deal…"),
    "expert": phrase("Finding an Expert deal…"),
}
LAST_GAME_SAVED = phrase("Your last game is saved")
GO_BACK = phrase("Go back")
OK = phrase("OK")
CLOSE_THE_REPLAY = phrase("Close the replay to play on")
REPLAY = phrase("Replay")
REVIEW = phrase("Review")
CLOSE = phrase("Close")
SPREAD = phrase("{size}: spread out {pile}")

CAN_FINISH = phrase("The rest is easy: the Finish button plays it for you.")
STUCK = phrase("No useful move is left.")
TAKEBACK_MAY_HELP = phrase("Taking cards back from the foundations may still help.")
MAY_PLAY_ON = phrase("You may play on.")
LOST = phrase("This game is lost.")
NO_PROGRESS = phrase("No move can make progress.")
PROVEN_LOST = phrase("However it is played from here, it cannot be won.")

TIP = phrase("Tip: {title} {text}")
TIP_NEXT = phrase("Next")
TIP_LAST = phrase("Got it")
TIP_BASE = phrase("The base rank is {rank}.")
TIP_CLIMB = phrase("Each foundation starts with {first} and climbs in suit to {last}.")
TIP_CLIMB_ROUND = phrase(
    "Each foundation starts with {first} and climbs in suit, round the corner, to {last}."
)
TIP_WRAP = phrase("Ranks wrap round.")
TIP_SUIT = phrase("Piles build down in suit, and a King goes on an Ace. Tap a card, or drag it.")
TIP_COLORS = phrase(
    "Piles build down in alternating colors, and a King goes on an Ace. Tap a card, or drag it."
)
TIP_RESERVE = phrase("The reserve.")
TIP_REFILL = phrase("It refills an emptied pile at once. Its top card is in play too.")
TIP_PASSES = phrase("Two passes.")
TIP_STOCK = phrase("Tap the stock to turn a card. You may redeal it only once.")
