"""JSON from storage or from a file, with a limit on its nesting."""

import json
import re
from itertools import accumulate
from typing import Any

from ..errors import RefusalError
from ..wording import storage

DEEPEST_FILE = 32
DEEPEST_RECORD = DEEPEST_FILE - 2  # in a backup it stands in a list, in an object
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


class _Decoder(json.JSONDecoder):
    """Looks at the nesting first: in Pyodide, too much of it kills Python and raises nothing."""

    def __init__(self, deepest: int) -> None:
        super().__init__(parse_float=_number)
        self._deepest = deepest

    def decode(self, s: str, *_: Any) -> Any:
        if s.count("[") + s.count("{") > self._deepest and (depth := _depth(s)) > self._deepest:
            raise RefusalError(storage.TOO_DEEP(depth=depth, most=self._deepest))
        return super().decode(s)


def _depth(text: str) -> int:
    outside_strings = "".join(re.sub(r"\\.", "", text).split('"')[::2])
    brackets = re.sub(r"[^\[\]{}]+", "", outside_strings)
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0)


def _number(text: str) -> float:
    """Some tools that reformat JSON write 1 as 1.0, or a moment as 1.8e12."""
    number = float(text)
    return int(number) if number.is_integer() else number


parse_record = _Decoder(DEEPEST_RECORD).decode


def parse_file(file: bytes) -> Any:
    try:
        return json.loads(file, cls=_Decoder, deepest=DEEPEST_FILE)
    except RefusalError:
        raise
    except json.JSONDecodeError as error:
        raise RefusalError(storage.NOT_JSON(line=error.lineno, column=error.colno)) from None
    except ValueError:  # bytes that are no text, or a number with thousands of digits
        raise RefusalError(storage.UNREADABLE) from None
