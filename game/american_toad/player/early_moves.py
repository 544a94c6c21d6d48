"""Moves that were made from the book, before Python ran.

They may extend the game that they were made in. They never choose the game for the table.
"""

from typing import NamedTuple

from ..moves import Move
from ..storage.parsing import parse_record
from .player import Player
from .records.save import Save, new_id
from .records.schemas import SCHEMAS


class EarlyMoves(NamedTuple):
    save: Save  # as it was before them. One that the build prepared has never been saved
    steps: list[list[Move]]  # one undo takes back one step

    @classmethod
    def parse(cls, text: str) -> "EarlyMoves":
        """As the page's script writes them. Raises ValueError if they are damaged."""
        match parse_record(text):
            case {"save": dict(save), "steps": list(steps)}:
                moves = [list(map(Move.parse, str(step).split("."))) for step in steps]
                return cls(SCHEMAS.of(Save).from_data(save), moves)
        raise ValueError(text)

    @property
    def played(self) -> Save:
        moves = [str(move) for step in self.steps for move in step]
        return self.save.with_moves(self.save.moves + moves)


def is_won(player: Player, early: EarlyMoves) -> bool:
    """Whether their game has been won since, in another tab."""
    return any(save.status == "won" for save in _copies(player, early))


def store(player: Player, early: EarlyMoves) -> Save:
    """Give their game as it then stands. It keeps its place among the saved games.

    If another tab has gone another way in it, both are kept. Raises ValueError for a wrong move.
    """
    played, copies = early.played, _copies(player, early)
    if further := next((save for save in copies if save.goes_on_from(played)), None):
        return further
    on_the_way = (save for save in copies if played.goes_on_from(save))
    save = next((save for save in on_the_way if save.goes_on_from(early.save)), None)
    if not save:
        play = early.save.play if early.save.saved else new_id()
        save = early.save._replace(id=new_id(), play=play, saved=max(early.save.saved - 1, 1))
    if not (active := player.load(save)):
        raise ValueError(save.game)
    count = len(early.save.moves)
    for step in early.steps:
        count += len(step)
        if count > len(save.moves):
            active.play(*step)
    save = active.snapshot()
    player.store.put(save)
    if save.counts:
        player.outcomes.begin(save)
    return save


def _copies(player: Player, early: EarlyMoves) -> list[Save]:
    """Of the same play. Any play of the guide's deal may have begun from the build's book."""
    return [
        save
        for save in player.saved_games.copies_of(early.save)
        if not save.embed and (save.play == early.save.play or not early.save.saved)
    ]
