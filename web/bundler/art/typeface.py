"""The one typeface, for headings, figures and the ranks on the cards."""

import json
from functools import cache
from typing import NamedTuple

from .. import npm
from ..project import NODE_MODULES, Files

PACKAGE = "@fontsource/bitter"
_SCRIPTS = ("latin", "cyrillic")


class Glyph(NamedTuple):
    """Its capitals are 100 units tall, and stand on the line y = 100."""

    left: float
    right: float
    bottom: float
    outline: str


def files() -> Files:
    return {f"{script}.woff2": _font(f"{script}-700-normal.woff2") for script in _SCRIPTS}


@cache
def glyphs() -> dict[str, Glyph]:
    found = npm.transform("glyphs.js", {"font": _font("latin-800-normal.woff")}, *"0123456789AJQK")
    return {character: Glyph(**json.loads(data)) for character, data in found.items()}


def _font(name: str) -> bytes:
    return (NODE_MODULES / PACKAGE / "files" / f"bitter-{name}").read_bytes()
