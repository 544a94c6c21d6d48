"""Put the parts together and deal."""

from pyscript import window

from american_toad.player.player import Player
from american_toad.player.store import Store

from . import dock, dom, host, started
from .adviser import Adviser
from .app import App
from .dealer import Dealer
from .demo import Demo
from .dialogs.backup import Backup
from .dialogs.choose import Choose
from .dialogs.daily import Daily
from .dialogs.help import offer_help
from .dialogs.recent import Recent
from .dialogs.settings import SettingsForm
from .dialogs.share import Share
from .dialogs.statistics import Statistics
from .ending import Ending
from .hand import Hand
from .keyboard import Keyboard
from .pointer import Pointer
from .replay import Replay
from .spreaders import Spreaders
from .status import StatusLine
from .storage import BrowserStorage
from .tips import Tips


def main() -> None:
    store = Store(BrowserStorage("localStorage"), dock.alert)
    tab = Store(BrowserStorage("sessionStorage"), lambda _: None)  # only a second copy
    app = App(Player(store, tab, host.frame_name()))

    hand, adviser = Hand(app), Adviser(app)
    dealer = Dealer(app, adviser)
    Pointer(app, hand)
    Keyboard(app, hand)
    Spreaders(app.table)
    StatusLine(app)
    Ending(app)
    Demo(app, adviser)
    tips = Tips(app)
    _add_dialogs(app, adviser, dealer)
    host.offer_full_screen()
    dom.commands({"dismiss": dock.dismiss})
    dom.on(window, "toad-offline", _tell_offline)
    dom.listen_for_commands()

    dealer.open_first_game()
    tips.offer()
    if dom.embedded:  # the focus was on the Play button
        dock.focus(app.table.slots["s"])
    started()
    host.tell("ready", app.player.sitting)


def _add_dialogs(app: App, adviser: Adviser, dealer: Dealer) -> None:
    daily, settings = Daily(app, dealer), SettingsForm(app, adviser)
    statistics = Statistics(app, daily)

    def restored() -> None:
        settings.apply()
        statistics.draw()

    Backup(app, restored)
    Choose(app, dealer)
    Recent(app, dealer, Replay(app, adviser))
    Share(app)
    offer_help(app)


def _tell_offline(_: dom.Event) -> None:
    if not dom.embedded and not dock.toasting():
        dock.toast("Ready for offline play")
