"""What may be asked of the solver. Jobs and answers are plain JSON, to cross to a worker."""

from typing import Any

from ... import solver
from ...game import Game
from ...links import Link
from ...rules import Rules
from ...solver.content.games import game_of
from ...solver.content.listed_deals import grade_of_deal
from ...tasks import Task

Job = tuple[Any, ...]  # the name of one of the methods below, and its arguments
Answer = dict[str, Any]


def about(name: str, game: Game) -> Job:
    return name, str(game.origin), game.line, game.floor


class Jobs:
    """Does them, and remembers what it finds."""

    def __init__(self) -> None:
        self._memory = solver.Memory()
        self._latest: Game | None = None

    def doing(self, job: Job) -> Task[Answer]:
        name, *arguments = job
        answer: Answer = yield from getattr(self, name)(*arguments)
        return answer

    def hint(self, *line: Any) -> Task[Answer]:
        hint = yield from solver.hinting(self._game(*line), memory=self._memory)
        if not hint:
            return {}
        return {"move": str(hint.move), "verdict": hint.verdict, "win": list(map(str, hint.win))}

    def judge(self, *line: Any) -> Task[Answer]:
        result = yield from solver.judging(self._game(*line), memory=self._memory)
        return {"verdict": result.verdict, "moves": [str(move) for move in result.moves]}

    def review(self, *line: Any) -> Task[Answer]:
        return (yield from solver.reviewing(self._game(*line), memory=self._memory)).as_json()

    def find(self, rules: str, grade: str, seed: int) -> Task[Answer]:
        deal = yield from solver.finding_deal(Rules.parse(rules), solver.Grade(grade), seed)
        return {"deal": str(deal)}

    def grade(self, rules: str, deals: list[str]) -> Task[Answer]:
        grades = {}
        for deal in deals:
            grades[deal] = yield from grade_of_deal(int(deal), Rules.parse(rules))
        return grades

    def _game(self, origin: str, moves: list[str], floor: int) -> Game:
        """A game for one job alone. Only the moves that are new since the last job are played."""
        game = self._latest
        if not game or str(game.origin) != origin:
            game = self._latest = game_of(Link.parse(origin))
        known = game.line
        shared = min(len(known), len(moves))
        game.seek(next((index for index in range(shared) if known[index] != moves[index]), shared))
        game.play_all(moves[game.move_count :])
        game = game.copy()
        game.floor = floor
        return game
