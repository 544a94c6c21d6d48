"""The pages, from the Jinja templates in static/html."""

import json
import re

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from american_toad.piles import FOUNDATIONS, TABLEAU
from american_toad.wording import Message, english, names

from ..i18n import catalogs
from ..project import STATIC, Files, fingerprint
from . import previews

SIGNATURE = "american-toad-page"  # near the top of each, in every build
_PAGES = ("index.html", "embed.html", "example.html")


def files(app: str, deck: str, runtime: str) -> Files:
    values = {
        "app": app,
        "description": english(names.DESCRIPTION),
        "deck": deck,
        "runtime": runtime,
        "signature": SIGNATURE,
        "first_deal": previews.of_guide()[0],
        "foundations": FOUNDATIONS,
        "tableau": TABLEAU,
    }

    def rendered(page: str, mark: str) -> bytes:
        return _template(page).render(values, mark=mark).encode()

    # The mark at a page's end tells it from one that is cut short, or of another build.
    return {p: rendered(p, f"page-{fingerprint({p: rendered(p, '')})}") for p in _PAGES}


def dialogs() -> str:
    """They are added to the page as Python starts, so that they do not hold up the cards."""
    return _template("dialogs.html").render(languages=catalogs.names())


def _template(name: str) -> Template:
    templates = Environment(
        loader=FileSystemLoader(STATIC / "html"),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates.get_template(name)


def manifest() -> bytes:
    """What an installed app is called and what its icon offers, in each language."""
    shortcuts = [
        {"url": f"index.html#{kind}=daily", **_localized("name", name)}
        for kind, name in (("deal", names.TODAYS_DEAL), ("puzzle", names.TODAYS_PUZZLE))
    ]
    words = {"shortcuts": shortcuts, **_localized("description", names.DESCRIPTION)}
    return json.dumps(json.loads((STATIC / "manifest.json").read_bytes()) | words).encode()


def _localized(field: str, text: Message) -> dict[str, object]:
    said = {tag: each.say(text) for tag, each in catalogs.languages().items()}
    return {field: said.pop("en"), f"{field}_localized": said}


def mark_of(page: bytes) -> str:
    return str(re.findall(r"page-[0-9a-f]{10}", page.decode())[-1])
