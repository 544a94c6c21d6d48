"""A view is plain data. static/js/page/view.js paints it.

Most of it is a `Page`: for each element's id, its attributes and any of these.

    text       its words
    children   a list of nodes and words, in place of what it holds
    value      a field's value
    fields     the values of a form's fields, by name
    revealed   when this changes, the element is scrolled into sight

An attribute that is None or False is removed. Whatever a view leaves out stays as it was.
"""

from collections.abc import Callable
from typing import Any

from ..wording import Message

View = dict[str, Any]
Page = dict[str, dict[str, Any]]
Node = dict[str, Any]  # a new element: its tag, and the same entries as in a `Page`

_ABSENT = object()


def node(tag: str, *children: Node | Message | str, **attributes: object) -> Node:
    """`node("b", "7", data_do="x", class_="y")`."""
    named = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
    return {"tag": tag, **named, "children": list(children)}


def text(words: Message | str | None) -> dict[str, Any]:
    return {"text": words or ""}


def shown(is_shown: object) -> dict[str, Any]:
    return {"hidden": not is_shown}


def enabled(is_enabled: object) -> dict[str, Any]:
    """Not by `disabled`, which would drop the keyboard's focus."""
    return {"aria-disabled": "false" if is_enabled else "true"}


def changes(before: View, after: View) -> View:
    """The parts of a view that differ from the one before it."""
    changed = {}
    for name, value in after.items():
        was = before.get(name, _ABSENT)
        if was is value or was == value:
            continue
        if type(was) is not dict or type(value) is not dict:
            changed[name] = value
        elif inner := changes(was, value):
            changed[name] = inner
    return changed


def said(part: Any, say: Callable[[Message], str]) -> Any:
    """The same with each message in words, ready for JSON."""
    if type(part) is dict:
        return {name: said(value, say) for name, value in part.items()}
    if type(part) is list:
        return [said(value, say) for value in part]
    return say(part) if type(part) is Message else part
