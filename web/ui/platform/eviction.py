"""Browsers delete storage of their own accord. No feature tells which do, so their names must."""

from pyscript import window


def ask_to_keep() -> None:
    """Chromium and WebKit decide in silence. Firefox would put the question to the player."""
    navigator = window.navigator
    if "AppleWebKit" in navigator.userAgent and hasattr(navigator, "storage"):  # not over HTTP
        navigator.storage.persist().catch(lambda _: None)  # there is no more to be done


def risk() -> str:
    """WebKit's tracking prevention, as webkit.org/tracking-prevention describes it."""
    agent = window.navigator.userAgent
    if "AppleWebKit" not in agent or "Chrome/" in agent:
        return ""
    hosts = (
        window.URL.new(url).hostname for url in window.location.ancestorOrigins if url != "null"
    )
    if any(host != window.location.hostname for host in hosts):
        return "framed"
    return "" if window.matchMedia("(display-mode: standalone)").matches else "unvisited"
