"""Links to this game, and the code that embeds it."""

import asyncio

from pyodide.ffi import JsException
from pyscript import document, window

from american_toad.player.saves import new_id
from american_toad.record import MOST_MOVES

from .. import dom
from ..app import App


class Share:
    def __init__(self, app: App) -> None:
        self._app = app
        dom.on(dom.by_id("embed-deal"), "change", lambda _: self._write_code())
        dom.commands(
            {
                "menu": self._open_menu,
                "share": self._open_links,
                "embed": self._open_code,
                "copy": lambda field: asyncio.ensure_future(_copy(field)),
            }
        )

    def _open_menu(self) -> None:
        dom.by_id("own-tab").href = _url(f"index.html#{self._app.game}")
        dom.open_dialog("menu")

    def _open_links(self) -> None:
        game = self._app.viewing or self._app.game
        fits = game.move_count <= MOST_MOVES
        dom.by_id("deal-link").value = _url(f"index.html#{game.record._replace(moves=[])}")
        dom.by_id("position-link").value = _url(f"index.html#{game}") if fits else ""
        dom.set_text("share-said", "" if fits else f"A link holds at most {MOST_MOVES:,} moves.")
        dom.open_dialog("share")

    def _open_code(self) -> None:
        self._write_code()
        dom.open_dialog("embed")

    def _write_code(self) -> None:
        game = self._app.game
        fields = {"deal": game.deal} if dom.by_id("embed-deal").checked else {}
        named = {**fields, "rules": game.rules}.items()
        attributes = " ".join(f'{name}="{value}"' for name, value in named)
        fragment = "&amp;".join(f"{name}={value}" for name, value in named)
        dom.by_id("script-code").value = (
            f'<script src="{_url("embed.js")}"></script>\n'
            f"<american-toad {attributes}></american-toad>"
        )
        dom.by_id("iframe-code").value = (
            f'<iframe src="{_url("embed.html")}#{fragment}" name="american-toad-{new_id()}" '
            'title="American Toad solitaire" width="100%" height="560" style="border:0" '
            'loading="lazy" allow="fullscreen; clipboard-write"></iframe>'
        )
        dom.set_text("embed-said", "")


def _url(path: str) -> str:
    return str(window.URL.new(path, window.location.href).href)


async def _copy(name: str) -> None:
    field = dom.by_id(name)
    try:
        await window.navigator.clipboard.writeText(field.value)
        copied = True
    except (JsException, AttributeError):  # plain http, or a frame without the permission
        field.select()
        copied = document.execCommand("copy")
    said = "share-said" if name.endswith("link") else "embed-said"
    dom.set_text(
        said,
        f"Copied the {name.replace('-', ' ')}." if copied else "It is selected. Copy it by hand.",
    )
