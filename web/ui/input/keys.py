"""Which of our keys was pressed, on any layout. No DOM here."""

_LAST_LATIN = "\u024f"


class Keys:
    """A Latin layout goes by its letters. Any other goes by where the key lies on a US keyboard."""

    def __init__(self) -> None:
        self._is_latin = True  # as the last letter showed, since some keys give only a mark

    def name(self, key: str, code: str) -> str:
        if code.startswith("Key"):
            if key[:1] > _LAST_LATIN or key == "Process":
                self._is_latin = False
            elif key.isalpha():
                self._is_latin = True
            if not self._is_latin:
                return code[-1].lower()
        return str(int(key)) if key.isdecimal() else key.lower()
