"""What is true of this browser alone, and so is never backed up."""

from typing import NamedTuple

from ...storage.schema import check_numbers


class Device(NamedTuple):
    backed_up: int = 0  # the moment of the last backup
    warned: bool = False  # the player has been told that this browser may delete it all
    knows_limit: bool = False  # and that the oldest unfinished games are dropped

    def check(self) -> None:
        check_numbers(self, "backed_up")

    def merged(self, other: "Device") -> "Device":
        return Device._make(theirs or ours for ours, theirs in zip(self, other, strict=True))
