"""The code that embeds a game."""

from typing import NamedTuple

from ...deals import deal_number
from ...links import Link
from ...rules import Rules
from ...solver import puzzle_number
from ...wording import Message, embedding
from ...wording.messages import JOINED, verbatim


class Snippets(NamedTuple):
    """`folder` is the site's address."""

    folder: str
    name: str
    choices: dict[str, str]

    @property
    def poster(self) -> str:
        return f"{self.folder}embed.html#{self._fragment}"

    def element(self) -> Message:
        script = _tag("script", {"data-cfasync": "false", "src": f"{self.folder}embed.js"})
        element = _tag("american-toad", {"src": self.folder, "id": self.name, **self.choices})
        return self._around_link(f"{script}</script>\n{element}", "</american-toad>")

    def frame(self) -> Message:
        attributes = {
            "src": self.poster,
            "name": self.name,
            "width": "100%",
            "height": "560",
            "style": "border:0;max-height:88svh",
            "loading": "lazy",
            "allow": "fullscreen; clipboard-write; web-share",
        }
        start = verbatim(_tag("iframe", attributes).removesuffix(">") + ' title="')
        return JOINED.join([start, embedding.FRAME_TITLE, self._around_link('">', "</iframe>")])

    @property
    def _fragment(self) -> str:
        return "&".join(f"{name}={value}" for name, value in self.choices.items())

    def _around_link(self, before: str, after: str) -> Message:
        """The link is what remains where scripts or frames are stripped."""
        start = before + _tag("a", {"href": f"{self.folder}index.html#{self._fragment}"})
        return JOINED.join([verbatim(start), embedding.PLAIN_LINK, verbatim(f"</a>{after}")])


def choices(game: str, number: str, rules: Rules) -> dict[str, str]:
    """`game` is a value of the dialog's list. Raises if there is no such deal or puzzle."""
    match game:
        case "deal":
            which = {"deal": str(deal_number(number))}
        case "puzzle":
            which = {"puzzle": str(puzzle_number(number, rules))}
        case "daily-deal":
            which = {"deal": "daily"}
        case "daily-puzzle":
            puzzle_number(1, rules)  # not every rule set has puzzles
            which = {"puzzle": "daily"}
        case _:
            which = {}
    return which | {"rules": str(rules)}


def position(link: str) -> dict[str, str]:
    """Raises if the game is too long for a link."""
    Link.parse(link)
    return dict(part.split("=") for part in link.split("&"))


def _tag(name: str, attributes: dict[str, str]) -> str:
    listed = "".join(f' {key}="{_escaped(value)}"' for key, value in attributes.items())
    return f"<{name}{listed}>"


def _escaped(text: str) -> str:
    """The `html` module would bring its table of entities into every player's download."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
