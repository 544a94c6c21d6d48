"""The pages, from the Jinja templates in static/html, and their styles."""

import re

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from american_toad.piles import FOUNDATIONS, TABLEAU

from .project import STATIC, Files

_PAGES = ("index.html", "embed.html", "example.html")
_STYLES = ("theme", "frame", "table", "cards", "dock", "dialogs", "boot")


def styles() -> str:
    sheets = "".join((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    return re.sub(r"/\*.*?\*/|^\s+", "", sheets, flags=re.DOTALL | re.MULTILINE)


def files(app: str) -> Files:
    templates = Environment(
        loader=FileSystemLoader(STATIC / "html"),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    values = {"app": app, "foundations": FOUNDATIONS, "tableau": TABLEAU}
    return {page: templates.get_template(page).render(values).encode() for page in _PAGES}
