"""The link in the address bar, which a reload follows. An embed's is its host's, and stays."""

from pyscript import window

from .. import dom


def show_link(text: str) -> None:
    address = window.location
    if not dom.embedded and address.hash.removeprefix("#") != text:
        window.history.replaceState(
            None, "", address.href.partition("#")[0] + f"#{text}" * bool(text)
        )
