"""What the page needs to paint a table before Python has arrived."""

from functools import cache
from typing import Any

from american_toad import Game
from american_toad.rules import CLASSIC
from american_toad.wording import Language
from ui.view import geometry
from ui.view.preview import preview_of

_COUNT = 32


def first_deals(language: Language) -> list[dict[str, Any]]:
    """Previews of winnable ones, for newcomers."""
    return [preview_of(Game(deal, CLASSIC), language.say) | {"deal": deal} for deal in _deals()]


def words(language: Language) -> dict[str, str]:
    """What those previews say, by its English."""
    return {
        text: other["texts"][name]
        for english, other in zip(first_deals(Language()), first_deals(language), strict=True)
        for name, text in english["texts"].items()
        if text != other["texts"][name]
    }


@cache
def _deals() -> list[int]:
    return [355931]


def measures() -> dict[str, object]:
    """For static/js/preview/fan.js."""
    return {
        "large": geometry.LARGE,
        "spreader": geometry.SPREADER,
        "fans": {name: fan._asdict() for name, fan in geometry.FANS.items()},
    }
