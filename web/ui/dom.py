"""The few ways in which this layer touches the page."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy, is_none

Element = Any
Event = Any

root: Element = document.documentElement
embedded: bool = root.hasAttribute("data-embed")

_commands: dict[str, Callable[..., object]] = {}
_texts: dict[str, str] = {}


@cache
def by_id(name: str) -> Element:
    return document.getElementById(name)


def set_text(name: str, text: object) -> None:
    """Text is only ever set as text, so nothing from a link or a file can become markup."""
    if _texts.get(name) != str(text):
        by_id(name).textContent = _texts[name] = str(text)


def make(tag: str, *children: Element | str, **attributes: object) -> Element:
    """`make("b", "7", data_do="x", class_="y")`. An attribute that is None is left out."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        if value is not None:
            element.setAttribute(name.rstrip("_").replace("_", "-"), str(value))
    element.append(*children)
    return element


def closest(element: Element, selector: str) -> Element | None:
    found = element.closest(selector) if hasattr(element, "closest") else None
    return None if is_none(found) else found


def on(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    """Listen for good. Each call makes a proxy that is never freed, so call it once."""
    target.addEventListener(kind, create_proxy(handler))


def later(seconds: float, action: Callable[[], object]) -> asyncio.Handle:
    loop = asyncio.get_event_loop()
    return loop.call_later(seconds, action) if seconds else loop.call_soon(action)


def commands(actions: dict[str, Callable[..., object]]) -> None:
    """Say what buttons do: `data-do` names the action, and `data-arg` is passed to it."""
    _commands.update(actions)


def do(name: str, *arguments: str) -> None:
    _commands[name](*arguments)


def open_dialog(name: str) -> None:
    by_id(f"{name}-dialog").showModal()


def close_dialog() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()


def listen_for_commands() -> None:
    commands({"close": close_dialog})
    on(document, "click", _clicked)
    on(document, "pointerdown", _pressed)


def _clicked(event: Event) -> None:
    if button := closest(event.target, "[data-do]"):
        if closest(button, "[data-leave]"):
            close_dialog()
        do(button.dataset.do, *[button.dataset.arg] if button.hasAttribute("data-arg") else [])
    elif event.target.tagName == "DIALOG" and root.hasAttribute("data-backdrop"):
        close_dialog()


def _pressed(event: Event) -> None:
    # Only a click that also began on the backdrop closes a dialog; selecting text must not.
    root.toggleAttribute("data-backdrop", event.target.tagName == "DIALOG")
