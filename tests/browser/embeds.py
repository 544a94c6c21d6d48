"""A post on another site, and the games in it."""

import pytest

from tests.browser.driver import DESKTOP, FOLDER, Table
from tests.browser.server import Host

EVENTS = """window.heard = [];
for (const type of ["toad-ready", "toad-won", "toad-lost"]) {
  document.addEventListener(type, (event) => heard.push([type, event.target.id, event.detail]));
}"""
ELEMENT = '<american-toad id="one" deal="1"></american-toad>'


@pytest.fixture
def blog():
    blog = Host()
    yield blog
    blog.stop()


@pytest.fixture
def post(blog, profile, returning, warm_page):
    """Opens a post on another site. `{game}` in its HTML is the game's folder.

    With a `host` of the test's own, the reader is new to the game.
    """

    def post(html, device=DESKTOP, context=None, site="localhost", path="/post.html", host=None):
        script = '<script src="{game}embed.js"></script>' * ("<american-toad" in html)
        script *= "<script" not in html
        page = f"<!doctype html><meta name=viewport content=width=device-width>{script}{html}"
        blog.files[path] = page.replace("{game}", (host or returning).url(FOLDER)).encode()
        tab = (context or profile(device)).new_page() if context or host else warm_page(device)
        tab.add_init_script(EVENTS)
        tab.goto(blog.url(path, site))
        return tab

    return post


def embed(page, index=0):
    def place(frame):
        box = frame.bounding_box()
        return box["y"] + box["height"], box["x"]

    page.locator("iframe").nth(index).wait_for()
    frame = sorted(page.locator("iframe").all(), key=place)[index]  # shadow trees are listed last
    frame.scroll_into_view_if_needed()
    return Table(page, frame.element_handle().content_frame())


def start(page, index=0, button="Play"):
    table = embed(page, index)
    table.press(button)
    return table.ready()
