"""Imports the rest of this layer in short steps, so that the preview can answer between them."""

from .platform import page


async def start() -> None:
    await page.pause()
    from .view import screen  # noqa: F401

    await page.pause()
    from .main import main

    await page.pause()
    await main()
