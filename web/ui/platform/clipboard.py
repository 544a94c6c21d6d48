"""Passing text on, by the clipboard or the system's share sheet.

Each asks the browser at once, since web views on iOS refuse when the click has ended.
"""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js


def copy(field: Any, then: Callable[[bool], object]) -> None:
    """`then` is told whether it worked. If not, the text is left selected."""

    def copy_selection(_: object = None) -> None:
        field.select()
        then(bool(document.execCommand("copy")))

    if hasattr(window.navigator, "clipboard"):  # not over plain HTTP
        window.navigator.clipboard.writeText(field.value).then(lambda _: then(True), copy_selection)
    else:
        copy_selection()


def hand_to_system(text: str, otherwise: Callable[[], object]) -> None:
    """`otherwise` is called if there is no share sheet here."""

    def failed(error: Any) -> None:
        if error.name != "AbortError":  # the player closed it
            otherwise()

    if hasattr(window.navigator, "share"):
        window.navigator.share(to_js({"text": text})).catch(failed)
    else:
        otherwise()
