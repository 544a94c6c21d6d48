"""The code that embeds a game. It needs no DOM."""

from typing import NamedTuple

from american_toad import Rules
from american_toad.deals import deal_number
from american_toad.links import Link
from american_toad.solver import puzzle_number


class Snippets(NamedTuple):
    """`folder` is the site's address."""

    folder: str
    name: str
    choices: dict[str, str]

    @property
    def poster(self) -> str:
        return f"{self.folder}embed.html#{self._fragment}"

    def element(self, link_text: str) -> str:
        attributes = {"src": self.folder, "id": self.name, **self.choices}
        script = _tag("script", {"data-cfasync": "false", "src": f"{self.folder}embed.js"})
        return f"{script}\n{_tag('american-toad', attributes, self._link(link_text))}"

    def frame(self, link_text: str, title: str) -> str:
        attributes = {
            "src": self.poster,
            "name": self.name,
            "title": title,
            "width": "100%",
            "height": "560",
            "style": "border:0;max-height:88svh",
            "loading": "lazy",
            "allow": "fullscreen; clipboard-write; web-share",
        }
        return _tag("iframe", attributes, self._link(link_text))

    @property
    def _fragment(self) -> str:
        return "&".join(f"{name}={value}" for name, value in self.choices.items())

    def _link(self, text: str) -> str:
        """It is what remains where scripts or frames are stripped."""
        return _tag("a", {"href": f"{self.folder}index.html#{self._fragment}"}, _escaped(text))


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


def _tag(name: str, attributes: dict[str, str], inside: str = "") -> str:
    listed = "".join(f' {key}="{_escaped(value)}"' for key, value in attributes.items())
    return f"<{name}{listed}>{inside}</{name}>"


def _escaped(text: str) -> str:
    """The `html` module would bring its table of entities into every player's download."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
