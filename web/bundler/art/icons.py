"""The toad as the site's icon."""

from .. import npm
from ..project import Files
from .faces import svg
from .toads import toad


def files() -> Files:
    tile = '<path d="M0 0H100V100H0Z" fill="{}"/>'
    badge = tile.format("#1b5a41") + '<circle cx="50" cy="50" r="45" fill="#fdf3d7"/>' + _toad(0.72)
    # A launcher may cut away all but a circle of radius 40, so this one has no edge to lose.
    maskable = tile.format("#fdf3d7") + _toad(0.62)
    icons = {
        "icon-64.svg": _sized(toad(), 64),
        "icon-192.svg": _sized(badge, 192),
        "icon-512.svg": _sized(badge, 512),
        "icon-maskable.svg": _sized(maskable, 512),
    }
    return npm.transform("png.js", icons)


def _toad(scale: float) -> str:
    return f'<g transform="translate(50 48)scale({scale})translate(-50 -50)">{toad()}</g>'


def _sized(shapes: str, pixels: int) -> bytes:
    scaled = f'<g transform="scale({pixels / 100})">{shapes}</g>'
    return svg(scaled, f"0 0 {pixels} {pixels}").encode()
