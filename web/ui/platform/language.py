"""The player's language: texts from its catalog, and numbers and dates from the browser's Intl."""

from datetime import date, datetime, time
from functools import cache
from pathlib import Path
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from american_toad.wording import Language
from american_toad.wording.messages import Kind

_CATALOGS = Path(__file__).parents[1] / "locale"
_NUMBERS = {"": {}, "percent": {"style": "percent"}}
_DATES = {
    "short": {"day": "numeric", "month": "short"},
    "long": {"day": "numeric", "month": "long"},
    "full": {"dateStyle": "long"},
    "month": {"month": "long", "year": "numeric"},
    "moment": {"day": "numeric", "month": "short", "hour": "numeric", "minute": "2-digit"},
    "weekday": {"weekday": "narrow"},
}


class BrowserLanguage(Language):
    """`locale` is the regional form of the language `tag`, such as de-AT."""

    def __init__(self, tag: str, locale: str) -> None:
        self.tag, self.locale, self._texts = tag, locale, Language()
        if tag != "en":
            from american_toad.wording.translation import Translation  # not at every start

            self._texts = Translation((_CATALOGS / f"{tag}.mo").read_bytes())

    def text(self, kind: Kind, count: object) -> str:
        return self._texts.text(kind, count)

    def number(self, value: float, style: str) -> str:
        if not style and value < 1000:  # as in every move's speech, and Intl is slow to start
            return str(value)
        return str(_formatter("NumberFormat", self.locale, style).format(value))

    def date(self, value: date, style: str) -> str:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time(12))
        when = window.Date.new(
            moment.year, moment.month - 1, moment.day, moment.hour, moment.minute
        )
        return str(_formatter("DateTimeFormat", self.locale, style).format(when))

    def first_weekday(self) -> int:
        locale = window.Intl.Locale.new(self.locale)
        has_method = hasattr(locale, "getWeekInfo")
        week = locale.getWeekInfo() if has_method else getattr(locale, "weekInfo", None)
        return int(week.firstDay) - 1 if week else 0


@cache
def _formatter(name: str, locale: str, style: str) -> Any:
    # Deal numbers and daily deals are of this calendar, whichever the region prefers.
    options = (
        _NUMBERS[style] if name == "NumberFormat" else {**_DATES[style], "calendar": "gregory"}
    )
    return getattr(window.Intl, name).new(locale, to_js(options))
