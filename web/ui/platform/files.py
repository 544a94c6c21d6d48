"""Giving the player a file, and taking one."""

import asyncio
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js


def download(name: str, text: str) -> None:
    file = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    url = window.URL.createObjectURL(file)
    link = document.createElement("a")
    link.href, link.download = url, name
    link.click()
    asyncio.get_event_loop().call_later(60, lambda: window.URL.revokeObjectURL(url))


async def read(file: Any, most: int) -> bytes:
    """At most so many bytes. OSError if the file has gone, or may not be read."""
    try:
        return bytes((await file.slice(0, most).arrayBuffer()).to_bytes())
    except JsException as error:
        raise OSError from error
