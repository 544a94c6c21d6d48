"""Every type of record. docs/formats.md says how to change one."""

from functools import partial

from ...storage.buffered import CACHE
from ...storage.schema import Schema, Schemas
from .device import Device
from .friends_score import FriendsScore
from .grades import Grades
from .last_dealt import LastDealt
from .outcome import Outcome
from .save import Save, upgraded
from .settings import Settings

DEVICE = "device:"  # begins the key of what is true of this browser alone, and so is in no backup

_saves = partial(
    Schema, Save, merge=Save.merged, version=3, upgrade=upgraded, required=("id", "game", "touched")
)

SCHEMAS = Schemas(
    Schema(
        Outcome,
        "outcome:{rules}:{kind}:{number}:{id}",
        Outcome.merged,
        required=("rules", "number", "started", "won"),
    ),
    _saves("game:{id}", verify=Save.verify),
    Schema(Settings, "settings", Settings.merged, version=2),
    Schema(Grades, CACHE + "difficulty:{rules}", Grades.merged, required=("rules",)),
    Schema(LastDealt, CACHE + "dealt:{rules}:{grade}", lambda _, later: later),
    Schema(FriendsScore, CACHE + "score:{rules}:{deal}", lambda _, later: later),
    Schema(Device, DEVICE + "keeping", Device.merged, version=2),
)

# In `sessionStorage`: this tab's own copy of its game, for the page and for each embed.
TAB_SCHEMAS = Schemas(_saves("seat:{embed}"))
