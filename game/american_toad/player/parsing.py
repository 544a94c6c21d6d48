"""JSON from storage or from a file, and the likely cause when it is not JSON."""

import json
import re
from itertools import accumulate
from typing import Any

from ..errors import RefusalError, quoted
from ..wording import Message, storage

DEEPEST_FILE = 32
DEEPEST_RECORD = DEEPEST_FILE - 2  # in a backup it stands in a list, in an object
# In a string, in true or false, or after the sign that quoted-printable mail ends a line with.
_BROKEN_WORD = re.compile(r"[\\=]?[\r\n]|[a-z]+[\r\n]+[a-z]")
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
    except UnicodeDecodeError as error:
        fault = _encoding_fault(error)
    except json.JSONDecodeError as error:
        fault = _syntax_fault(error)
    except ValueError:
        fault = storage.LONG_NUMBER
    raise RefusalError(fault)


def _encoding_fault(error: UnicodeDecodeError) -> Message:
    before = error.object[: error.start].decode(error.encoding, errors="replace")
    fault = storage.CUT_SHORT if error.end == len(error.object) else storage.NOT_UNICODE
    return fault(**_place(before))


def _syntax_fault(error: json.JSONDecodeError) -> Message:
    before, rest = error.doc[: error.pos], error.doc[error.pos :]
    tight = before.rstrip(" \t\r\n")
    place = _place(before)
    if error.msg.startswith("Unterminated") or ("}" not in rest and error.msg != "Extra data"):
        return storage.CUT_SHORT(**place)
    if _BROKEN_WORD.match(rest):
        return storage.WRAPPED(**place)
    if rest[0].isdigit() and tight[-1:].isdigit() and place["column"] == 1:
        return storage.WRAPPED(**_place(tight))
    if not rest[0].isprintable():
        return storage.ODD_SPACE(code=f"U+{ord(rest[0]):04X}", **place)
    if rest[0] in "\u201c\u201d\u201e":
        return storage.CURLY_QUOTE(**place)
    # Python points at the comma from 3.13 on, and until then at what follows it.
    if re.match(r",\s*[\]}]", rest):
        return storage.EXTRA_COMMA(**place)
    if tight.endswith(",") and rest[0] in "]},":
        return storage.EXTRA_COMMA(**_place(tight[:-1]))
    found = rest[:80].splitlines()[0]
    if "','" in error.msg and (name := re.match(r'"\w+"(?=\s*:)|\{', found)):
        return storage.NO_COMMA(text=quoted(name[0].strip('"')), **place)
    return storage.STRAY_TEXT(text=quoted(found), **place)


def _place(before: str) -> dict[str, int]:
    """Where the text after this begins, whichever line ends the file has."""
    lines = re.split(r"\r\n?|\n", before)
    return {"line": len(lines), "column": len(lines[-1]) + 1}
