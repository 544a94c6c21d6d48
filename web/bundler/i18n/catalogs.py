"""The translations: one gettext catalog for each language, in web/locale."""

import io
from datetime import UTC, datetime
from functools import cache

from babel.core import Locale, UnknownLocaleError
from babel.messages import Catalog, mofile, pofile

from american_toad.wording import Language
from american_toad.wording.names import THIS_LANGUAGE
from american_toad.wording.translation import Translation

from ..project import WEB, BuildError, Files, files_in
from . import extraction

FOLDER = WEB / "locale"
_UNDATED = datetime(2026, 1, 1, tzinfo=UTC)  # so that equal sources give equal files


def load() -> dict[str, Catalog]:
    """By language tag, such as pt-BR."""
    paths = files_in(FOLDER, "*.po")
    return {path.stem: _read(path.read_bytes()) for path in paths}


def languages() -> dict[str, Language]:
    translations = {tag: Translation(_for_python(catalog)) for tag, catalog in load().items()}
    return {"en": Language(), **translations}


def names() -> dict[str, str]:
    """Each language as it calls itself."""
    return {tag: language.say(THIS_LANGUAGE) for tag, language in languages().items()}


def page_words(tag: str, folder: str | tuple[str, ...] = "web/static/") -> dict[str, str]:
    """What the pages and their scripts say, by its English."""
    messages = part_of(load()[tag], folder)
    return {str(message.id): str(message.string) for message in messages if message.id}


def compiled() -> Files:
    """What Python says, for the game's pack."""
    return {f"ui/locale/{tag}.mo": _for_python(catalog) for tag, catalog in load().items()}


def part_of(catalog: Catalog, folder: str | tuple[str, ...]) -> Catalog:
    """The finished translations of what is said under a folder."""
    part = Catalog(catalog.locale, creation_date=_UNDATED, revision_date=_UNDATED, fuzzy=False)
    for message in catalog:
        said_there = any(path.startswith(folder) for path, _ in message.locations)
        forms = [message.string] if isinstance(message.string, str) else message.string or [""]
        if said_there and all(forms) and not message.fuzzy:
            part[message.id] = message
    return part


def update(new_tag: str | None = None) -> None:
    """Bring every catalog into line with the sources, and begin one for `new_tag`."""
    catalogs, template = load(), extraction.template()
    if new_tag and new_tag not in catalogs:
        catalogs[new_tag] = _begin(new_tag)
    for tag, catalog in catalogs.items():
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with (FOLDER / f"{tag}.po").open("wb") as file:
            pofile.write_po(file, catalog, 100, ignore_obsolete=True, include_lineno=False)


def _begin(tag: str) -> Catalog:
    try:
        locale = Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        raise BuildError(f"{tag} is not a language tag. Tags look like de or pt-BR") from None
    catalog = Catalog(locale, project="American Toad", version="1", fuzzy=False)
    catalog.header_comment = f"# American Toad in {locale.english_name}."
    catalog.language_team = catalog.last_translator = catalog.msgid_bugs_address = "none"
    catalog.revision_date = catalog.creation_date
    return catalog


@cache
def _read(text: bytes) -> Catalog:
    return pofile.read_po(io.BytesIO(text))


def _for_python(catalog: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, part_of(catalog, "game/"))
    return file.getvalue()
