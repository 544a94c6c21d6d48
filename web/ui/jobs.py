"""What the page may ask of the solver. Questions and answers are JSON, to cross to a worker."""

from collections.abc import Callable
from typing import Any

from american_toad import Game, Rules, solver
from american_toad.tasks import Task

Answer = dict[str, Any]
Line = tuple[str, str, list[str]]  # deal, rules, moves

_latest: list[Game] = []


def line_of(game: Game) -> Line:
    deal, rules, moves = game.record
    return str(deal), str(rules), moves


def _hint(line: Line) -> Task[Answer]:
    hint = yield from solver.hinting(_game(line))
    if hint is None:
        return {}
    return {"move": str(hint.move), "reason": hint.reason, "verdict": hint.verdict}


def _judge(line: Line) -> Task[Answer]:
    result = yield from solver.judging(_game(line))
    return {"verdict": result.verdict, "moves": [str(move) for move in result.moves]}


def _review(line: Line) -> Task[Answer]:
    review = yield from solver.reviewing(_game(line))
    return {
        "verdicts": review.verdicts,
        "last_winnable": review.last_winnable,
        "blunder": review.blunder,
        "instead": review.instead and str(review.instead),
    }


def _find(rules: str, grade: str, seed: int) -> Task[Answer]:
    deal = yield from solver.finding_deal(Rules.parse(rules), solver.Grade(grade), seed)
    return {"deal": str(deal)}


def _game(line: Line) -> Game:
    """A game for this job alone. Only the moves that are new since the last job are played."""
    deal, rules, moves = line
    if not _latest or line_of(_latest[0])[:2] != (deal, rules):
        _latest[:] = [Game(deal, rules)]
    game, known = _latest[0], _latest[0].record.moves
    differences = (
        index for index, pair in enumerate(zip(known, moves, strict=False)) if pair[0] != pair[1]
    )
    game.seek(next(differences, min(len(known), len(moves))))
    game.play_all(moves[game.move_count :])
    return game.copy()


JOBS: dict[str, Callable[..., Task[Answer]]] = {
    "hint": _hint,
    "judge": _judge,
    "review": _review,
    "find": _find,
}
