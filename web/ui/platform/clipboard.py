"""Passing text on, by the clipboard or the system's share sheet."""

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from .. import dom


async def copy(field: dom.Element) -> bool:
    """If that fails, the text is left selected."""
    try:
        await window.navigator.clipboard.writeText(field.value)
    except (JsException, AttributeError):  # plain http, or a frame without the permission
        field.select()
        return bool(document.execCommand("copy"))
    return True


async def hand_to_system(text: str) -> bool:
    """False if there is no share sheet here."""
    try:
        await window.navigator.share(to_js({"text": text}))
    except AttributeError:
        return False
    except JsException as error:
        return bool(error.name == "AbortError")  # the player closed it
    return True
