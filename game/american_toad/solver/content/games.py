"""The games that links name: deals, puzzles, and those of the day."""

from datetime import date

from ...errors import NotationError, RefusalError
from ...game import Game
from ...links import Link
from ...rules import CLASSIC
from ...wording import notation, play
from .daily import FIRST_DAY, LAST_DAY, daily_deal
from .lessons import LessonGame, lesson
from .puzzles import daily_puzzle, puzzle


def numbered(link: Link, day: date) -> Link:
    """With that day's number in place of `daily`."""
    if link.puzzle == "daily":
        return link._replace(puzzle=daily_puzzle(day))
    if link.deal != "daily":
        return link
    if not FIRST_DAY <= day <= LAST_DAY:
        raise RefusalError(play.NO_DAILY(first=FIRST_DAY, last=LAST_DAY))
    return link._replace(deal=daily_deal(day, link.rules or CLASSIC))


def game_of(link: Link) -> Game:
    """At the position of a `numbered` link. A puzzle's start is its floor."""
    if isinstance(link.puzzle, int):
        number, rules = link.puzzle, link.rules or CLASSIC
        found = lesson(number, rules)
        return LessonGame(number, rules, found.position(rules)) if found else puzzle(number, rules)
    if link.deal is None:
        raise NotationError(notation.NO_DEAL)
    game = Game(link.deal, link.rules or CLASSIC)
    game.play_all(link.moves)
    game.floor = game.move_count if link.puzzle else 0
    return game
