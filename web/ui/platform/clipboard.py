"""Passing text on, by the clipboard or the system's share sheet.

Each asks the browser at once, since web views on iOS refuse when the click has ended.
"""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js


def copy(text: str, then: Callable[[], object], otherwise: Callable[[], object]) -> None:
    if hasattr(window.navigator, "clipboard"):  # not over plain HTTP
        window.navigator.clipboard.writeText(text).then(lambda _: then(), lambda _: otherwise())
    else:
        otherwise()


def copy_field(field: Any, then: Callable[[bool], object]) -> None:
    """`then` is told whether it worked. If not, the text is left selected."""

    def copy_selection() -> None:
        field.select()
        then(bool(document.execCommand("copy")))

    copy(field.value, lambda: then(True), copy_selection)


def hand_to_system(text: str, otherwise: Callable[[], object]) -> None:
    """`otherwise` is called if the share sheet is refused, as it may be in a frame."""

    def failed(error: Any) -> None:
        if error.name != "AbortError":  # the player closed it
            otherwise()

    window.navigator.share(to_js({"text": text})).catch(failed)
