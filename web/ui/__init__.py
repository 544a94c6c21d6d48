"""The PyScript layer: it binds events to commands, and has the view painted. Begin at main.py."""

import gc


def started() -> None:
    """Collect garbage from now on, without ever looking at what the start has made."""
    gc.freeze()
    gc.enable()
