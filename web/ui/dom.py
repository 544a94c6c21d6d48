"""The few ways in which this layer touches the page."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy, is_none, to_js

from american_toad.wording import Message, english

Element = Any
Event = Any

root: Element = document.documentElement
embedded: bool = root.hasAttribute("data-embed")
say = english

_drawn: dict[object, object] = {}
_NOTHING = object()


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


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


def set_attribute(name: str, attribute: str, value: Message | str) -> None:
    if changed((name, attribute), value):
        by_id(name).setAttribute(attribute, _said(value))


def show(name: str, shown: object) -> None:
    if changed((name, "shown"), bool(shown)):
        if not shown:
            pass_focus_on(by_id(name))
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


def on(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    """Listen for good. Each call makes a proxy that is never freed, so call it once."""
    target.addEventListener(kind, create_proxy(handler))


def focus(element: Element) -> None:
    """An embed must neither scroll its host's page nor take the focus from it."""
    if not embedded or document.hasFocus():
        element.focus(to_js({"preventScroll": True}))


def pass_focus_on(container: Element) -> None:
    """Hand the focus back to the table before it would vanish with its button."""
    if container.contains(document.activeElement) and document.hasFocus():
        focus(document.querySelector("[data-slot][tabindex='0']"))


def _said(value: Any) -> Any:
    return say(value) if isinstance(value, Message) else value
