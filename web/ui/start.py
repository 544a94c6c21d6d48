"""Imports the rest of this layer in short steps, so that the preview can answer between them."""

import asyncio

from .platform import page


async def start() -> None:
    await asyncio.sleep(0)
    from .view import dialogs  # noqa: F401

    await asyncio.sleep(0)
    from .view import screen  # noqa: F401

    await asyncio.sleep(0)
    from .main import main

    await asyncio.sleep(0)
    while page.preview_is_busy():
        await asyncio.sleep(0.03)
    main()
