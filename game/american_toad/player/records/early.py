"""The moves that were made on a preview before Python ran, as the page's script writes them."""

from typing import NamedTuple

from ...moves import Move
from ...storage.parsing import parse_record
from .save import Save
from .schemas import SCHEMAS


class Early(NamedTuple):
    save: Save  # as it was before them. One that the build prepared has never been saved
    steps: list[list[Move]]

    @classmethod
    def parse(cls, text: str) -> "Early":
        """Raises ValueError if it is damaged."""
        match parse_record(text):
            case {"save": dict(save), "steps": list(steps)}:
                moves = [list(map(Move.parse, str(step).split("."))) for step in steps]
                return cls(SCHEMAS.of(Save).from_data(save), moves)
        raise ValueError(text)

    @property
    def played(self) -> Save:
        return self.save.with_moves([*self.save.moves, *(str(m) for s in self.steps for m in s)])
