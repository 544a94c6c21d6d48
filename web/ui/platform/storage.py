"""`localStorage` and `sessionStorage`, as the engine's store wants them."""

import os

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import is_none

from .page import key_prefix


class BrowserStorage:
    def __init__(self, name: str) -> None:
        self._prefix = key_prefix()
        try:
            area = getattr(window, name)
        except JsException:  # denied, as in a cross-site frame
            area = None
        self._area = None if is_none(area) else area

    def get(self, key: str) -> str | None:
        text = None if self._area is None else self._area.getItem(self._prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        if self._area is None:
            raise PermissionError
        try:
            self._area.setItem(self._prefix + key, text)
        except JsException as error:
            raise OSError from error

    def remove(self, key: str) -> None:
        if self._area is not None:
            self._area.removeItem(self._prefix + key)

    def items(self, prefix: str) -> dict[str, str]:
        if self._area is None:
            return {}
        # Each call into JavaScript costs, and there may be 10,000 results: fetch them in bulk.
        start = "".join(f"\\u{ord(char):04x}" for char in self._prefix + prefix)
        wanted = window.RegExp.new(f"^{start}")
        keys = window.Object.getOwnPropertyNames(self._area).filter(wanted.test.bind(wanted))
        texts = keys.map(self._area.getItem.bind(self._area))
        if not keys.length:
            return {}
        gap = f"<{os.urandom(8).hex()}>"  # random, so that no stored text holds it
        names = f"{gap}{keys.join(gap)}".split(gap + self._prefix)[1:]
        return dict(zip(names, texts.join(gap).split(gap), strict=True))
