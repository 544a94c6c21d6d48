"""The PyScript layer: events in, commands to the controller, state out. It decides nothing."""

import gc


def started() -> None:
    """Collect garbage from now on, without ever looking at what the start has made."""
    gc.freeze()
    gc.enable()
