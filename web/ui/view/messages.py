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
    offers_way_back = state.way_back and not (state.replay or state.puzzle)
    toast = state.toast or (play.LAST_GAME_SAVED if offers_way_back else None)
    if dom.changed("toast", (id(toast), toast)):  # the same words again are said again
        back = [] if state.toast else [dom.make("button", play.GO_BACK, data_do="go-back")]
        _fill("toast", [dom.make("p", dom.make("span", toast), *back)] if toast else [])
    alerts = list(state.alerts.items())[-2:]
    if dom.changed("alerts", alerts):
        _fill("alerts", [_alert(*alert) for alert in alerts])


def _alert(topic: str, text: Message) -> dom.Element:
    button = dom.make("button", play.OK, data_do="dismiss", data_arg=topic)
    return dom.make("p", dom.make("span", SENTENCE(text=text)), button)


def _fill(name: str, lines: list[dom.Element]) -> None:
    dom.rearranging()
    dom.by_id(name).replaceChildren(*lines)
