"""The player's choices."""

import re
from typing import Any, NamedTuple

from ...storage.schema import check_choice, check_numbers, moment_after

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
    language: str = ""  # empty to follow the browser. A release that lacks the language does so too
    mark_playable: bool = False
    chosen: str = ""  # when each setting was last chosen, as in "felt=1800000000000 back=..."
    changed: int = 0  # in version 1, one such moment for all that are not at their defaults

    def check(self) -> None:
        for name, choices in CHOICES.items():
            check_choice(self, name, choices)
        check_numbers(self, "changed")

    @property
    def moments(self) -> dict[str, int]:
        """When each setting was chosen. One that never was is left out."""
        defaults = self._field_defaults
        unlisted = (name for name in NAMES if getattr(self, name) != defaults[name])
        listed = re.findall(r"(\w+)=([0-9]{1,14})\b", self.chosen)
        return dict.fromkeys(unlisted, self.changed) | {name: int(at) for name, at in listed}

    def choosing(self, now: int, **choices: Any) -> "Settings":
        before = self.moments
        moments = {name: moment_after(now, before.get(name, 0)) for name in choices}
        return self._with(choices, moments)

    def merged(self, other: "Settings") -> "Settings":
        """Each setting as it was chosen last."""
        ours = self.moments
        later = {name: at for name, at in other.moments.items() if at > ours.get(name, -1)}
        choices = {name: getattr(other, name) for name in NAMES if name in later}
        return self._with(choices, later) if choices else self

    def _with(self, choices: dict[str, Any], moments: dict[str, int]) -> "Settings":
        chosen = " ".join(f"{name}={at}" for name, at in sorted((self.moments | moments).items()))
        return self._replace(**choices, chosen=chosen, changed=0)


NAMES = tuple(name for name in Settings._fields if name not in ("chosen", "changed"))
