"""The three switches, and the names of their mixes."""

from dataclasses import dataclass

from .cards import Card, below
from .errors import NotationError, quoted
from .wording import Message, names, notation

SWITCHES = ("colors", "runs", "takeback")


@dataclass(frozen=True, slots=True)
class Rules:
    """`classic` has every switch off and `alternating` has every switch on."""

    colors: bool = False  # the tableau builds in alternating colors, not in suit
    runs: bool = False  # any run moves, not only one card or the whole pile
    takeback: bool = False  # foundation cards may return to the tableau

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read `classic`, `alternating` or a mix such as `classic+runs+takeback`."""
        # A "+" in a link often arrives as a space.
        match text.lower().replace("+", " ").split():
            case ["alternating"]:
                return ALTERNATING
            case ["classic", *switches] if set(switches) <= set(SWITCHES):
                return cls(*(switch in switches for switch in SWITCHES))
        raise NotationError(notation.NOT_RULES(text=quoted(text)))

    @property
    def noun(self) -> Message:
        return names.PLUS.join(names.RULES[word] for word in str(self).split("+"))

    def builds(self, card: Card, onto: Card) -> bool:
        """Whether `card` may lie on `onto` in the tableau."""
        if card.rank != below(onto.rank):
            return False
        return card.red != onto.red if self.colors else card.suit == onto.suit

    def __str__(self) -> str:
        if self == ALTERNATING:
            return "alternating"
        return "+".join(["classic", *(switch for switch in SWITCHES if getattr(self, switch))])


CLASSIC = Rules()
ALTERNATING = Rules(colors=True, runs=True, takeback=True)
ALL_RULES = tuple(Rules(bool(bits & 1), bool(bits & 2), bool(bits & 4)) for bits in range(8))
