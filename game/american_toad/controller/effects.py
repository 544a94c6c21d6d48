"""What happens once, and so is no part of the state."""

from typing import NamedTuple

from ..wording import Message


class Speech(NamedTuple):
    """For a screen reader only."""

    text: Message


class Sound(NamedTuple):
    """Heard once for each of the `steps`, `gap` milliseconds apart. A higher step sounds higher."""

    name: str  # draw, card, foundation, refused or won
    steps: range = range(1)
    gap: int = 0


class Stagger(NamedTuple):
    """Cards set off to these foundations one after another, `gap` milliseconds apart."""

    foundations: tuple[str, ...]
    gap: int

    @property
    def seconds(self) -> float:
        return self.gap * len(self.foundations) / 1000


class FocusPile(NamedTuple):
    pile: str


class Spread(NamedTuple):
    """A pile is to be laid out over the table, or gathered if one is."""

    pile: str


class Skip(NamedTuple):
    """Whatever is moving or sounding is to end at once."""


class HostEvent(NamedTuple):
    """For the page around an embed. That may be any site, so nothing private goes in."""

    name: str  # ready, won or lost
    detail: dict[str, object]


class Download(NamedTuple):
    name: str
    text: str


class KeepStorage(NamedTuple):
    """The browser is to be asked not to delete what is stored."""


Effect = Speech | Sound | Stagger | FocusPile | Spread | Skip | HostEvent | Download | KeepStorage
