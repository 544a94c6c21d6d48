"""`localStorage` and `sessionStorage`, as the store wants them."""

import os
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy, is_none

from .page import KEY_PREFIX


class BrowserStorage:
    def __init__(self, name: str) -> None:
        try:
            area = getattr(window, name)
        except JsException:  # denied, as in a cross-site frame
            area = None
        self._area = None if is_none(area) else area
        self._listed: Any = None
        self._unlist = create_proxy(lambda: setattr(self, "_listed", None))

    def get(self, key: str) -> str | None:
        text = None if self._area is None else self._area.getItem(KEY_PREFIX + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        if self._area is None:
            raise PermissionError
        self._listed = None
        try:
            self._area.setItem(KEY_PREFIX + key, text)
        except JsException as error:
            raise OSError from error

    def remove(self, key: str) -> None:
        self._listed = None
        if self._area is not None:
            self._area.removeItem(KEY_PREFIX + key)

    def items(self, prefix: str) -> dict[str, str]:
        if self._area is None:
            return {}
        # Each call into JavaScript costs, and there may be 10,000 results: fetch them in bulk.
        start = "".join(f"\\u{ord(char):04x}" for char in KEY_PREFIX + prefix)
        wanted = window.RegExp.new(f"^{start}")
        keys = self._keys().filter(wanted.test.bind(wanted))
        texts = keys.map(self._area.getItem.bind(self._area))
        if not keys.length:
            return {}
        gap = f"<{os.urandom(8).hex()}>"  # random, so that no stored text holds it
        names = f"{gap}{keys.join(gap)}".split(gap + KEY_PREFIX)[1:]
        return dict(zip(names, texts.join(gap).split(gap), strict=True))

    def _keys(self) -> Any:
        """Listing 10,000 keys takes 20 ms. No other tab's writes show until this event is over."""
        if self._listed is None:
            self._listed = window.Object.getOwnPropertyNames(self._area)
            window.queueMicrotask(self._unlist)
        return self._listed
