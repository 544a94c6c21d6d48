"""Telling the player things: speech, passing toasts, lasting alerts, and panels."""

import asyncio
from collections import deque

from pyscript import document
from pyscript.ffi import to_js

from . import dom

_spoken: deque[dom.Element] = deque()
_toast_timers: list[asyncio.Handle] = []
_open_panels: set[str] = set()


def say(text: str) -> None:
    """For a screen reader only."""
    _spoken.append(dom.make("p", text))
    dom.by_id("speech").append(_spoken[-1])
    if len(_spoken) > 4:
        _spoken.popleft().remove()


def toast(text: str, action: tuple[str, str] | None = None) -> None:
    """A line that goes by itself. `action` is the label and the command of a button."""
    clear_toast()
    buttons = [dom.make("button", action[0], data_do=action[1])] if action else []
    dom.by_id("toast").append(dom.make("p", dom.make("span", text), *buttons))
    _toast_timers.append(dom.later(3 + len(text) / 18 + 6 * len(buttons), clear_toast))


def clear_toast() -> None:
    if _toast_timers:
        _toast_timers.pop().cancel()
        dom.by_id("toast").replaceChildren()


def toasting() -> bool:
    return bool(_toast_timers)


def alert(text: str, about: str | None = None) -> None:
    """Trouble, which stays until it is dismissed, or what it is `about` is settled."""
    if about:
        settle(about)
    alerts = dom.by_id("alerts")
    if alerts.childElementCount > 1:
        alerts.firstChild.remove()
    button = dom.make("button", "OK", data_do="dismiss")
    alerts.append(dom.make("p", dom.make("span", f"{text}."), button, data_about=about))


def settle(about: str) -> None:
    for line in dom.by_id("alerts").querySelectorAll(f"[data-about={about}]"):
        _leave(line)
        line.remove()


def dismiss() -> None:
    for button in dom.by_id("alerts").querySelectorAll("p:has(:focus), p:hover"):
        _leave(button)
        button.remove()
        return
    dom.by_id("alerts").replaceChildren()


def show(panel: str, spoken: str = "") -> None:
    if panel not in _open_panels:
        _open_panels.add(panel)
        dom.by_id(panel).hidden = False
    if spoken:
        say(spoken)


def hide(*panels: str) -> None:
    for panel in _open_panels.intersection(panels):
        _open_panels.remove(panel)
        _leave(dom.by_id(panel))
        dom.by_id(panel).hidden = True


def focus(element: dom.Element) -> None:
    """An embed must neither scroll its host's page nor take the focus from it."""
    if not dom.embedded or document.hasFocus():
        element.focus(to_js({"preventScroll": True}))


def _leave(container: dom.Element) -> None:
    """Hand the focus back to the table before it would vanish with its button."""
    if container.contains(document.activeElement) and document.hasFocus():
        focus(document.querySelector("[data-slot][tabindex='0']"))
