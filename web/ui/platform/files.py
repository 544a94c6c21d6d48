"""Giving the player a file."""

import asyncio

from pyscript import window
from pyscript.ffi import to_js

from .. import dom


def download(name: str, text: str) -> None:
    file = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    url = window.URL.createObjectURL(file)
    dom.make("a", href=url, download=name).click()
    asyncio.get_event_loop().call_later(60, lambda: window.URL.revokeObjectURL(url))
