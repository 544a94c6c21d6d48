"""The toad in its moods, and as the court figures. Each is put together from drawings/."""

import re
from pathlib import Path

_MOODS = {
    "waiting": ("body", "sitting", "waiting"),
    "pleased": ("body", "sitting", "pleased"),
    "worried": ("body", "sitting", "worried"),
    "triumphant": ("body", "triumphant"),
}
_COURTS = {11: "jack", 12: "queen", 13: "king"}
MOODS = tuple(_MOODS)


def toad(mood: str = "waiting") -> str:
    """Shapes on 100 by 100 units, as are those below."""
    return _drawn(*_MOODS[mood])


def court(rank: int, ink: str) -> str:
    name = _COURTS[rank]
    return _drawn(f"{name}-robe", "head", f"{name}-hat").replace("currentColor", ink)


def _drawn(*names: str) -> str:
    folder = Path(__file__).with_name("drawings")
    drawings = "".join((folder / f"{name}.svg").read_text("utf-8") for name in names)
    return re.sub(r"</?svg[^>]*>|<!--.*?-->|\n *", "", drawings)
