"""Copying a field's text."""

from pyodide.ffi import JsException
from pyscript import document, window

from .. import dom


async def copy(field: dom.Element) -> bool:
    """If that fails, the text is left selected."""
    try:
        await window.navigator.clipboard.writeText(field.value)
    except (JsException, AttributeError):  # plain http, or a frame without the permission
        field.select()
        return bool(document.execCommand("copy"))
    return True
