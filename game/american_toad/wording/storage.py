"""Trouble with what is stored."""

from .messages import phrase

NOT_SAVING = phrase(
    "This browser's storage is full or blocked. You can play, but it will not be remembered"
)
DAMAGED = phrase(
    "Some saved data could not be read. It is kept aside, and is part of any backup you make"
)
NEWER = phrase(
    "Some saved data is from a newer version of the game. It is kept as it is; reload to update"
)
