"""The player's choices."""

from typing import NamedTuple

from ...storage.schema import check_choice, check_numbers

CHOICES = {
    "deals": ("winnable", "easy", "medium", "hard", "expert", "any"),
    "theme": ("system", "light", "dark"),
    "felt": ("moss", "pond", "clay", "slate"),
    "back": ("berry", "lake", "bark"),
    "speed": ("normal", "fast", "slow", "off"),
}


class Settings(NamedTuple):
    deals: str = "winnable"
    theme: str = "system"
    felt: str = "moss"
    back: str = "berry"
    speed: str = "normal"
    four_colors: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    sounds: bool = False
    two_taps: bool = False
    autoplay: bool = False
    live_verdict: bool = False
    single_keys: bool = True
    tips_seen: bool = False
    changed: int = 0  # when a choice was last made, which settles a merge

    def check(self) -> None:
        for name, choices in CHOICES.items():
            check_choice(self, name, choices)
        check_numbers(self, "changed")
