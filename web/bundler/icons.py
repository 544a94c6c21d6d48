"""The toad as the site's icon."""

from . import npm
from .deck import toad
from .faces import svg
from .project import Files


def files() -> Files:
    # The toad keeps within the middle of the square, which is all that a round mask leaves.
    tile = (
        '<path d="M0 0H100V100H0Z" fill="#1f6b47"/><circle cx="50" cy="50" r="40" fill="#fdf3d7"/>'
    )
    app = svg(f'{tile}<g transform="translate(16 14)scale(.68)">{toad()}</g>', "0 0 100 100")
    tab = svg(toad(), "0 0 100 100")
    sizes = {"64.svg": tab, "192.svg": app, "512.svg": app}
    return npm.transform("icons.js", {name: text.encode() for name, text in sizes.items()})
