"""Choose a game: rules, difficulty or a deal number."""

from american_toad import NotationError, Rules
from american_toad.deals import deal_number
from american_toad.rules import ALTERNATING, CLASSIC, SWITCHES

from .. import dom
from ..app import App
from ..dealer import Dealer


class Choose:
    def __init__(self, app: App, dealer: Dealer) -> None:
        self._app, self._dealer = app, dealer
        form = dom.by_id("choose")
        self._field = form.elements.namedItem
        dom.on(form, "change", self._edited)
        # Not "submit", which a sandboxed frame never fires. Enter clicks this button too.
        dom.on(dom.by_id("deal-button"), "click", self._submitted)
        dom.commands({"choose": self._open})

    def _open(self) -> None:
        rules = self._app.game.rules
        self._show(rules)
        dom.by_id("mix").open = rules not in (CLASSIC, ALTERNATING)
        self._field("deals").value = self._app.player.settings.deals
        self._field("number").value = ""
        dom.set_text("choose-said", "")
        dom.open_dialog("choose")

    def _rules(self) -> Rules:
        return Rules(*(self._field(switch).checked for switch in SWITCHES))

    def _show(self, rules: Rules) -> None:
        for switch in SWITCHES:
            self._field(switch).checked = getattr(rules, switch)
        for preset in self._field("preset"):
            preset.checked = preset.value == str(rules)

    def _edited(self, event: dom.Event) -> None:
        field = event.target
        self._show(Rules.parse(field.value) if field.name == "preset" else self._rules())

    def _submitted(self, event: dom.Event) -> None:
        event.preventDefault()
        typed = self._field("number").value.strip()
        try:
            deal = deal_number(typed) if typed else None
        except NotationError as error:
            dom.set_text("choose-said", f"{error}.")
            return
        dom.close_dialog()
        if deal:
            self._dealer.open_deal(deal, self._rules())
        else:
            self._dealer.new_game(self._rules(), self._field("deals").value)
