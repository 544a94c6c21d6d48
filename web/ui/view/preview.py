"""A game's table as data, which static/js/preview/ paints before Python runs. No DOM here."""

from collections.abc import Callable
from dataclasses import asdict

from american_toad import Game
from american_toad.controller import narration
from american_toad.piles import PILES
from american_toad.wording import Message

from . import facts


def preview_of(
    game: Game, say: Callable[[Message], str], label: Message | None = None, seconds: int = 0
) -> dict[str, object]:
    position = game.position
    texts = facts.of_table(game, label) | facts.of_help(position)
    texts["time"] = narration.clock_time(seconds)
    return {
        "game": str(game),
        "piles": {
            name: [hidden, *map(str, pile[hidden:])]
            for name, pile in zip(PILES, position.piles, strict=True)
            for hidden in [position.face_down(name)]
            if pile
        },
        "texts": {
            name: text if isinstance(text, str) else say(text) for name, text in texts.items()
        },
        "marks": [
            *(
                [f"#{name}", key, value]
                for (name, key), value in facts.attributes(position).items()
            ),
            ["#undo", "aria-disabled", "false" if game.move_count else "true"],
            ["#redo", "aria-disabled", "false" if game.next_move else "true"],
        ],
        "switches": [name for name, on in asdict(game.rules).items() if on],
        "example": [str(card) for card in facts.foundation_example(position)],
    }
