"""How to play, for the rules and the base rank in force."""

from american_toad import Card, Suit
from american_toad.cards import rank_name
from american_toad.player.narration import rules_title

from .. import dom
from ..app import App


def offer_help(app: App) -> None:
    dom.commands({"help": lambda: _open(app), "keys": lambda: dom.open_dialog("keys")})


def _open(app: App) -> None:
    rules, base = app.game.rules, app.game.position.base
    for part in dom.by_id("help-dialog").querySelectorAll("[data-if], [data-unless]"):
        wanted = part.hasAttribute("data-if")
        part.hidden = (
            getattr(rules, part.getAttribute("data-if" if wanted else "data-unless")) != wanted
        )
    dom.set_text("help-rules", f"{rules_title(rules)} rules.")
    dom.set_text("help-base", rank_name(base))
    suit = [
        dom.make("i", data_face=Card((base - 1 + height) % 13 + 1, Suit.HEARTS))
        for height in (0, 1, 2, 11, 12)
    ]
    dom.by_id("help-up").replaceChildren(*suit[:3], "…", *suit[3:])
    dom.open_dialog("help")
