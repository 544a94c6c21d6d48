"""Text that cannot be read is kept under a key of its own until some release can read it."""

import zlib

QUARANTINE = "aside:"


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def quarantine_key(key: str, text: str) -> str:
    return f"{QUARANTINE}{key}:{digest(text)}"


def fallback_key(key: str) -> str:
    """Where a record is kept while its own key holds text that must not be overwritten."""
    return f"{QUARANTINE}{key}:older"


def original_key(key: str) -> str:
    return key.removeprefix(QUARANTINE).rpartition(":")[0]
