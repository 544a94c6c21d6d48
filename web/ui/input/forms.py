"""Fields, and the dialogs that hold them."""

from american_toad import Rules
from american_toad.controller import Controller
from american_toad.controller.commands import dealing, page, replays

from .. import dom
from ..view.dialogs import NAMES, choose, embed
from ..view.screen import Screen


def listen(controller: Controller, screen: Screen) -> None:
    do, state = controller.do, controller.state

    def deal(event: dom.Event) -> None:
        event.preventDefault()
        do(dealing.choose_game, *choose.choices())

    def choose_setting(event: dom.Event) -> None:
        field = event.target
        value = field.checked if field.type == "checkbox" else field.value
        do(page.choose_setting, field.name, value)

    def list_rules(event: dom.Event) -> None:
        do(page.list_rules, Rules.parse(event.target.value))

    def closed(event: dom.Event) -> None:
        if event.target.id == f"{state.dialog}-dialog" and not event.target.open:
            do(page.close_dialog)

    for name, kind, handler in (
        # Not "submit", which a sandboxed frame never fires. Enter clicks this button too.
        ("deal-button", "click", deal),
        ("choose", "change", lambda event: choose.follow(event.target)),
        ("settings", "change", choose_setting),
        ("strip", "input", lambda event: do(replays.seek, int(event.target.value))),
        ("stats-rules", "change", list_rules),
        ("puzzles-rules", "change", list_rules),
        ("daily-rules", "change", list_rules),
        ("embed-choices", "input", lambda _: embed.follow(state)),
        *((f"{name}-dialog", "cancel", lambda _: do(page.close_dialog)) for name in NAMES),
        *((f"{name}-dialog", "close", closed) for name in NAMES),
    ):
        dom.on(dom.by_id(name), kind, handler)
