"""A site in a language with longer words and no Latin letter, so that any English stands out."""

import re
from copy import deepcopy
from unittest.mock import patch

from babel.messages import Catalog

from bundler import site
from bundler.i18n import catalogs, extraction
from bundler.runtime import bytecode

TAG = "el"
GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωςχυζ")


def long_greek(text):
    """Two fifths longer in each word, and with no Latin letter outside the placeholders."""

    def lengthen(match):
        word = match[0].lower()
        return word if word[0] in "{%" else (word + word[: len(word) * 2 // 5]).translate(GREEK)

    return re.sub(r"{.*?}|%[\d$]*[sd]|[A-Za-z]+", lengthen, text)


def pseudo_site():
    catalog = Catalog(TAG, fuzzy=False)
    for message in list(deepcopy(extraction.template()))[1:]:
        ids = message.id
        message.string = tuple(map(long_greek, ids)) if message.pluralizable else long_greek(ids)
        catalog[ids] = message
    with patch.object(catalogs, "load", lambda: {TAG: catalog}):
        return site.files(bytecode.game_sources())
