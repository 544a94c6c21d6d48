"""Where a saved game came from. Those that end in a colon are followed by a detail."""

import re

from ...solver import Grade

CHOICE = "choice"  # the player asked for it, by a button or by a link to its start
GRADE = "grade:"  # it was dealt as one of this difficulty
DAY = "day:"  # it was opened as the deal or the puzzle of this date, on that date
POSITION = "position:"  # a link in mid-play, with this digest. It counts for nothing
FRIEND = "friend"  # a link to a puzzle that was made from another player's game
GUIDE = "guide"  # the guide, opened beside another game. It counts for nothing

FORM = re.compile(
    f"{CHOICE}|{GRADE}({'|'.join(Grade)})|{DAY}[0-9-]{{10}}|{POSITION}[0-9a-f]*|{FRIEND}|{GUIDE}"
)


def detail(came_from: str, kind: str) -> str:
    """Empty if it came from elsewhere."""
    return came_from.removeprefix(kind) if came_from.startswith(kind) else ""
