"""The link in the address bar, which a reload follows. An embed's is its host's, and stays."""

from pyscript import window

from american_toad.controller.state import Address

from .. import dom


def show_link(link: Address | None) -> None:
    address, text = window.location, link.text if link else ""
    if not dom.embedded and address.hash.removeprefix("#") != text:
        window.history.replaceState(
            None, "", address.href.partition("#")[0] + f"#{text}" * bool(text)
        )
