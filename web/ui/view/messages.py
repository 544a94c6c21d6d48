"""Speech for a screen reader, passing toasts, and alerts that stay."""

from collections import deque

from american_toad.controller import State
from american_toad.wording import Message, play
from american_toad.wording.messages import SENTENCE

from .. import dom

_spoken: deque[dom.Element] = deque()


def speak(text: Message) -> None:
    _spoken.append(dom.make("p", text))
    dom.by_id("speech").append(_spoken[-1])
    if len(_spoken) > 4:
        _spoken.popleft().remove()


def draw(state: State) -> None:
    if dom.changed("toast", (id(state.toast), state.toast)):  # the same words are said again
        _fill("toast", [dom.make("p", dom.make("span", state.toast))] if state.toast else [])
    is_covered = state.replay or state.puzzle or state.game.position.won  # the win card offers it
    offers_go_back = bool(state.previous_game and not is_covered)
    if dom.changed("go back", offers_go_back):
        button = dom.make("button", play.GO_BACK, data_do="go-back")
        offer = dom.make("p", dom.make("span", play.LAST_GAME_SAVED), button)
        _fill("go-back", [offer] if offers_go_back else [])
    alerts = list(state.alerts.items())[-2:]
    if dom.changed("alerts", alerts):
        _fill("alerts", [_alert(*alert) for alert in alerts])


def _alert(topic: str, text: Message) -> dom.Element:
    button = dom.make("button", play.OK, data_do="dismiss", data_arg=topic)
    return dom.make("p", dom.make("span", SENTENCE(text=text)), button)


def _fill(name: str, lines: list[dom.Element]) -> None:
    dom.rearranging()
    dom.by_id(name).replaceChildren(*lines)
