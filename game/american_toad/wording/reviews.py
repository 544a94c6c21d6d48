"""Replays and the review."""

from .messages import phrase, plural, term

REVIEWING = phrase("Reviewing…")
MOVE_BY_MOVE = phrase("Deal {deal}, move by move.")
BEFORE_MOVE = phrase("Before move {number} of {length}")
AT_THE_END = phrase("After the last move")
VERDICTS = {
    "winnable": term("a position is", "winnable"),
    "unknown": term("a position is", "undecided"),
    "lost": term("a position is", "lost"),
}
NEXT_MOVE = phrase("{where}. Next: {move}")

NO_MISSES = phrase("You missed no play.")
MISSES = plural("You missed {count} play.", "You missed {count} plays.")
MISS = phrase("Missed play {number} of {all}: {move}.")

NEVER_WINNABLE = phrase("This deal could never be won.")
NO_WIN_FOUND = phrase("The solver found no win in this deal.")
STILL_WINNABLE = phrase("It can still be won.")
UNDECIDED = phrase("It could still be won before move {number}. The rest is undecided.")
BLUNDERS = {
    "overlooked": phrase("Move {number} threw the game away."),
    "foreseeable": phrase("Move {number} lost the game."),
    "unlucky": phrase("Move {number} lost by bad luck."),
}
BLAMES = {
    "foreseeable": phrase("The cards that you had seen showed this."),
    "unlucky": phrase("You could not have known."),
}
LOST_BY = phrase("It was lost by {played}.")
SLIPS = {
    "buried": phrase("That buried the {card}."),
    "covered": phrase("That covered the {card}."),
    "sent-home": phrase("That took the {card} off the table too soon."),
    "filled-space": phrase("That spent a space on the {card}."),
}
NEEDED_AS_PARENT = phrase("The {card} needed to lie on the {parent}.")
NEEDED_THE_PLACE = phrase("The {card} needed that place.")
RESCUE = phrase("It could have been won by {instead}.")
