"""What happens once, and so is no part of the state."""

from typing import NamedTuple

from ..cards import Card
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
    """Cards that set off one after another, `gap` milliseconds apart."""

    cards: list[Card]
    gap: int

    @property
    def waits(self) -> dict[int, int]:
        """By the card's key."""
        return {card.key: self.gap * turn for turn, card in enumerate(self.cards)}

    @property
    def seconds(self) -> float:
        return self.gap * len(self.cards) / 1000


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


Effect = Speech | Sound | Stagger | Skip | HostEvent | Download | KeepStorage
