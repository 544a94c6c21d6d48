"""Every type of record. A new one needs only a line in `SCHEMAS`: see docs/formats.md."""

from typing import TypeVar

from ...storage.buffered import CACHE
from ...storage.schema import Schema, Schemas
from .attempt import Attempt
from .day import Day
from .device import Device
from .grades import Grades
from .language import ChosenLanguage
from .result import Result
from .save import Save
from .settings import Settings

DEVICE = "device:"  # begins the key of what is true of this browser alone, and so is in no backup

Choice = TypeVar("Choice", Settings, ChosenLanguage)


def _changed_last(here: Choice, other: Choice) -> Choice:
    return other if other.changed > here.changed else here


SCHEMAS = Schemas(
    Schema(Result, "result:{rules}:{deal}", Result.merged, required=("started", "won")),
    Schema(Save, "game:{id}", Save.merged, required=("game", "touched"), verify=Save.verify),
    Schema(Settings, "settings", _changed_last),
    Schema(ChosenLanguage, "language", _changed_last),
    Schema(Attempt, "puzzle:{rules}:{number}", Attempt.merged),
    Schema(Day, "day:{day}", Day.merged),
    Schema(Grades, CACHE + "grades:{rules}", Grades.merged),
    Schema(Device, DEVICE + "keeping", Device.merged),
)

# In `sessionStorage`: this tab's own copy of its game, for the page and for each embed.
TAB_SCHEMAS = Schemas(Schema(Save, "seat:{seat}", Save.merged, required=("id", "game", "touched")))
