"""Fill in the HTML: `{{name}}` is a value, and `{{> name}}` another file of static/html."""

import re

from american_toad.piles import FOUNDATIONS, TABLEAU

from .project import STATIC, Files

_STYLES = ("theme", "frame", "table", "cards", "dock", "dialogs")


def styles() -> str:
    sheets = "".join((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in _STYLES)
    return re.sub(r"/\*.*?\*/|^\s+", "", sheets, flags=re.DOTALL | re.MULTILINE)


def files(app: str) -> Files:
    values = {"app": app, "foundations": _slots(FOUNDATIONS), "tableau": _slots(TABLEAU)}
    pages = ("index", "embed", "example")
    return {f"{page}.html": _filled(page, values).encode() for page in pages}


def _filled(name: str, values: dict[str, str]) -> str:
    html = (STATIC / "html" / f"{name}.html").read_text("utf-8")
    return re.sub(
        r"{{(> )?([\w/-]+)}}",
        lambda tag: _filled(tag[2], values) if tag[1] else values[tag[2]],
        html,
    )


def _slots(names: tuple[str, ...]) -> str:
    return "".join(
        f'<button data-slot="{name}" tabindex="-1" aria-label="Empty"></button>' for name in names
    )
