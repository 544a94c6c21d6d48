"""Another language's texts, from its gettext catalog."""

from gettext import GNUTranslations
from io import BytesIO

from .language import Language
from .messages import Kind


class Translation(Language):
    """`catalog` is a compiled .mo file. What it lacks is said in English."""

    def __init__(self, catalog: bytes) -> None:
        self._texts = GNUTranslations(BytesIO(catalog))

    def text(self, kind: Kind, count: object) -> str:
        if not kind.text:  # for which gettext gives the catalog's header
            return ""
        if kind.plural and isinstance(count, int):
            return self._texts.ngettext(kind.text, kind.plural, count)
        if kind.context:
            return self._texts.pgettext(kind.context, kind.text)
        return self._texts.gettext(kind.text)
