"""A table and its book as data, for static/js/preview/ to paint before Python runs. No DOM here."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from american_toad import Game
from american_toad.controller import guide, narration
from american_toad.controller.book import Entry
from american_toad.piles import PILES
from american_toad.player.records.save import Save
from american_toad.player.records.schemas import SCHEMAS
from american_toad.tasks import Task
from american_toad.wording import Message

from . import facts
from .geometry import cards_kept

Data = dict[str, Any]


class Preview(NamedTuple):
    save: Save
    say: Callable[[Message], str]
    label: Message | None = None
    title: Message | None = None  # a puzzle's
    is_guided: bool = False

    def as_data(self, book: Sequence[Entry]) -> Task[Data]:
        """Cards are numbered as they lie at first. An entry has only what its step changed."""
        start = book[0].game.position
        numbers = {card.key: at for at, card in enumerate(c for pile in start.piles for c in pile)}
        faces, drawings, entries = [""] * len(numbers), [], []
        for index, entry in enumerate(book):
            position = entry.game.position
            drawings.append(drawn := self._drawing(entry.game))
            before = drawings[entry.parent] if index else {}
            data: Data = {part: _changes(drawn[part], before.get(part, {})) for part in drawn}
            data["piles"] = {}
            earlier = book[entry.parent].game.position.piles if index else [()] * len(PILES)
            for name, was, pile in zip(PILES, earlier, position.piles, strict=True):
                if pile is not was or not index:
                    kept, face_down = cards_kept(was, pile), position.face_down(name)
                    data["piles"][name] = [face_down, kept, *(numbers[c.key] for c in pile[kept:])]
                    for card in pile[face_down:]:
                        faces[numbers[card.key]] = str(card)
            step = self._guide_step(entry.game)
            data["taught"] = step and step.move and [step.move.source, step.move.count]
            entries.append(
                data | {"step": ".".join(map(str, entry.step)), "gestures": entry.gestures}
            )
            yield
        rows = {name: facts.row_under(start, name) for name in facts.laid_out(start) if self.title}
        return {
            "save": SCHEMAS.of(Save).as_data(self.save),
            "faces": faces,
            "rows": {
                f"under-{name}": [self.say(heading), *map(str, cards)]
                for name, (heading, cards) in rows.items()
            },
            "book": entries,
        }

    def _drawing(self, game: Game) -> Data:
        texts = facts.of_table(game, self.label, self.title)
        texts["time"] = narration.clock_time(self.save.clock // 1000)
        marks: dict[tuple[str, str], str | None] = {
            **facts.attributes(game.position),
            ("board", "data-puzzle"): "yes" if self.title else "",
            ("undo", "aria-disabled"): "false" if game.move_count > game.floor else "true",
            ("redo", "aria-disabled"): "false" if game.next_move else "true",
            ("which", "class"): facts.title_class(game, self.label, self.say),
            ("foundations", "class"): facts.goal_class(self._guide_step(game)),
            ("guide", "hidden"): "",
            ("todays-puzzle", "hidden"): "" if self.title else None,
            ("leave-puzzle", "hidden"): None if self.title else "",
        }
        if step := self._guide_step(game):
            texts |= facts.of_guide(step, is_borrowed=self.save.is_guide)
            marks |= {("guide", "hidden"): None, ("guide", "data-stage"): step.stage}
        return {
            "texts": {name: t if isinstance(t, str) else self.say(t) for name, t in texts.items()},
            "marks": {" ".join(key): value for key, value in marks.items()},
        }

    def _guide_step(self, game: Game) -> guide.Step | None:
        return guide.step_of(game, counts=self.save.counts) if self.is_guided else None


def _changes(now: Data, before: Data) -> Data:
    return {key: value for key, value in now.items() if key not in before or before[key] != value}
