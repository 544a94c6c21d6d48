"""The few ways in which this layer touches the page."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy, is_none, to_js

from american_toad.wording import Language, Message

Element = Any
Event = Any

root: Element = document.documentElement
embedded: bool = root.hasAttribute("data-embed")
language = Language()

_drawn: dict[object, object] = {}
_focused: list[Element] = []
_is_heard = False
_NOTHING = object()


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def say(message: Message) -> str:
    return language.say(message)


def use_language(new: Language) -> None:
    """Everything is then drawn afresh."""
    global language
    language = new
    _drawn.clear()


def changed(part: object, value: object) -> bool:
    """Whether a part of the page was last drawn from some other value than this."""
    if _drawn.get(part, _NOTHING) == value:
        return False
    _drawn[part] = value
    return True


def set_text(name: str, text: Message | str | None) -> None:
    """Text is only ever set as text, so nothing from a link or a file can become markup."""
    if changed((name, "text"), text):
        by_id(name).textContent = _said(text or "")


def set_attribute(name: str, attribute: str, value: Message | str | None) -> None:
    if not changed((name, attribute), value):
        return
    if value is None:
        by_id(name).removeAttribute(attribute)
    else:
        by_id(name).setAttribute(attribute, _said(value))


def show(name: str, shown: object) -> None:
    if changed((name, "shown"), bool(shown)):
        rearranging()
        by_id(name).hidden = not shown


def make(tag: str, *children: Element | Message | str, **attributes: object) -> Element:
    """`make("b", "7", data_do="x", class_="y")`. An attribute that is None is left out."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        if value is not None:
            element.setAttribute(name.rstrip("_").replace("_", "-"), str(_said(value)))
    element.append(*map(_said, children))
    return element


def closest(element: Element, selector: str) -> Element | None:
    found = element.closest(selector) if hasattr(element, "closest") else None
    return None if is_none(found) else found


def on(
    target: Element, kind: str, handler: Callable[[Event], object], *, capture: bool = False
) -> None:
    """Listen for good. Each call makes a proxy that is never freed, so call it once."""
    target.addEventListener(kind, proxy(handler), capture)


def proxy(handler: Callable[..., object]) -> Any:
    """For JavaScript to call. It does nothing until the game has taken over from the preview."""
    return create_proxy(lambda *given: handler(*given) if _is_heard else None)


def hear_events() -> None:
    global _is_heard
    _is_heard = True


def focus(element: Element) -> None:
    """An embed must neither scroll its host's page nor take the focus from it."""
    if not embedded or document.hasFocus():
        element.focus(to_js({"preventScroll": True}))


def pass_focus(source: Element, target: Element) -> None:
    if source.contains(document.activeElement):
        focus(target)


def rearranging() -> None:
    """Call this before anything is hidden or removed, so that `keep_focus` has a look."""
    if not _focused:
        _focused.append(document.activeElement)


def keep_focus(home: Callable[[], Element]) -> None:
    """If the control that had the focus has gone, give it to one in its place, or else `home`."""
    had = _focused.pop() if _focused else None
    if had is None or had.tagName == "BODY" or not document.hasFocus():
        return
    if document.activeElement.tagName == "BODY" or not _is_seen(document.activeElement):
        row = closest(had, ".buttons, nav")
        others = list(filter(_is_seen, row.querySelectorAll("button"))) if row else []
        # In a row of buttons the main one comes first, and in a bar the one that changes is last.
        focus(others[-1 if row.tagName == "NAV" else 0] if row and others else home())


def _is_seen(element: Element) -> bool:
    return bool(element.getClientRects().length)


def _said(value: Any) -> Any:
    return say(value) if isinstance(value, Message) else value
