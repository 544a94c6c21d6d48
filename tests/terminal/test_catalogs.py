"""The translations are whole, current, and fit their sentences."""

import re
from string import Formatter

import pytest

from american_toad import Card, IllegalMoveError
from american_toad.wording import english, names
from bundler import project
from bundler.i18n import catalogs, extraction
from tests.games import layout

every_language = pytest.mark.parametrize("tag", list(catalogs.load()))


@pytest.fixture(scope="module")
def template():
    return extraction.template()


def forms(value):
    return list(value) if isinstance(value, tuple | list) else [value or ""]


def placeholders(text):
    """Each by its name, with its style or case. WordPress has its own sort."""
    named = {name: style for _, name, style, _ in Formatter().parse(text) if name}
    return named | dict.fromkeys(re.findall(r"%(?:\d\$)?[sd]", text), "")


def entries(catalog):
    return {
        (str(message.id), message.context, *sorted({path for path, _ in message.locations}))
        for message in catalog
        if message.id
    }


def test_the_promised_languages_are_there_and_say_who_made_them():
    assert set(catalogs.load()) >= {"de", "es", "fr", "ja", "pt-BR", "ru"}
    assert len(set(catalogs.names().values())) == len(catalogs.names())
    for tag in ("de", "es", "fr", "ja", "pt-BR", "ru"):
        assert "Model-translated" in catalogs.load()[tag].header_comment


@every_language
def test_no_entry_is_missing_or_stale(tag, template):
    catalog = catalogs.load()[tag]
    assert entries(catalog) == entries(template), "run `python3 build.py words`"
    assert [m.id for m in catalog if m.id and (m.fuzzy or not all(forms(m.string)))] == []
    assert {len(m.string) for m in catalog if m.pluralizable} == {catalog.num_plurals}


@every_language
def test_placeholders_match_and_every_case_asked_for_exists(tag):
    messages = [message for message in catalogs.load()[tag] if message.id]
    cases = {case for m in messages for case in re.findall(r"\|(\w+)=", "".join(m.string))}
    for message in messages:
        wanted = placeholders(forms(message.id)[-1])
        for text in (part for form in forms(message.string) for part in form.split("|")):
            given = placeholders(text)
            # "One card" may do without its number.
            assert wanted.keys() - {"count"} <= given.keys() <= wanted.keys(), text
            for name, style in given.items():
                assert style == wanted[name] or (style in cases and not wanted[name]), text


@every_language
def test_every_card_has_the_same_cases(tag):
    cards = [catalogs.load()[tag].get(card.kind.text, "card").string for card in names.CARDS]
    assert len({tuple(re.findall(r"\|(\w+)=", card)) for card in cards}) == 1


def test_a_refusal_is_english_in_python_and_grammatical_in_russian():
    with pytest.raises(IllegalMoveError) as error:
        layout(t1="KH", t2="3C").play("t2-t1")
    assert str(error.value) == "The King of hearts takes only the Queen of hearts"
    said = catalogs.languages()["ru"].say(error.value.message)
    assert "даму червей" in said and "король" not in said.lower().replace("короля", "")


def test_plurals_are_real():
    russian = catalogs.languages()["ru"]
    counts = [russian.say(names.CARD_COUNT(count=count)) for count in (1, 3, 11, 21)]
    assert counts == ["1 карта", "3 карты", "11 карт", "21 карта"]


def test_one_file_adds_a_language_and_what_it_lacks_stays_english(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogs, "FOLDER", tmp_path)
    catalogs.update("pl")
    path = tmp_path / "pl.po"
    path.write_text(path.read_text().replace('"English"\nmsgstr ""', '"English"\nmsgstr "Polski"'))
    assert catalogs.names() == {"en": "English", "pl": "Polski"}
    card = Card.parse("7H").noun
    assert catalogs.languages()["pl"].say(card) == english(card)
    with pytest.raises(project.BuildError, match="not a language tag"):
        catalogs.update("../x")
