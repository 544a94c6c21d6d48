"""The `american-toad` command."""

from .commands import main

__all__ = ["main"]
