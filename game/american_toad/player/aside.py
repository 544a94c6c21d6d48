"""The keys of text that is kept until some release can read it."""

import zlib

ASIDE = "aside:"


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def aside_key(key: str, text: str) -> str:
    return f"{ASIDE}{key}:{digest(text)}"


def stand_in(key: str) -> str:
    """Where a record is kept while its own key holds text that must not be overwritten."""
    return f"{ASIDE}{key}:older"


def home_of(aside: str) -> str:
    return aside.removeprefix(ASIDE).rpartition(":")[0]
