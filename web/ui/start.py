"""Imports the rest of this layer in short steps, so that the preview can answer between them."""

import asyncio

from .platform import page


async def start() -> None:
    await _pause()
    from .view import screen  # noqa: F401

    await _pause()
    from .main import main

    await _pause()
    await main(_pause)


async def _pause() -> None:
    await asyncio.sleep(0)
    while page.preview_is_busy():
        await asyncio.sleep(0.03)
