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
BLUNDER = phrase("Move {number} lost the game.")
BOTH_MOVES = phrase("It is shown in red, and a winning move in gold.")
DREW_INSTEAD = phrase("You drew a card. A winning move is in gold.")
WINNING_MOVE = phrase("A winning move is shown in gold.")
UNSEEN = plural("{count} card was still unseen.", "{count} cards were still unseen.")
PLAYED = phrase("The losing move: {move}.")
WINS = phrase("A winning move: {move}.")

WATCH = phrase("Watch what follows.")
BURIED = phrase("It sticks here, with the {card} buried.")
BLOCKED = phrase("Here the {top} has no place, and the {card} is stuck under it.")
STICKS = phrase("It sticks here.")
