"""The manual says what the code does."""

import doctest
import re
import shlex

import pytest

from american_toad.player.records.schemas import SCHEMAS
from american_toad.player.records.settings import CHOICES
from bundler.project import ROOT
from tests.browser.server import STRICT_POLICY
from tests.terminal.commands import TOAD, output

PAGES = {path.name: path for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}
TEXT = {name: path.read_text("utf-8") for name, path in PAGES.items()}
COMMANDS = re.findall(r"^\$ american-toad (.*)\n((?:[^$`].*\n)*)", TEXT["python.md"], re.MULTILINE)


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(PAGES["python.md"]), module_relative=False)
    assert tried and not failed


def test_the_command_line_examples_run():
    assert len(COMMANDS) == TEXT["python.md"].count("\n$ ") > 0
    for words, shown in COMMANDS:
        printed = output(*TOAD, *shlex.split(words))
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", TEXT[page]):
        target = PAGES[page].parent / (path or page)
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_every_stored_field_is_documented():
    choices = [choice for choices in CHOICES.values() for choice in choices]
    names = {*(field for kind in SCHEMAS for field in kind.record._fields), *choices}
    assert names - set(re.findall(r"`(\w+)`", TEXT["formats.md"])) == set()


def test_the_documented_policy_is_the_one_that_the_browser_tests_use():
    assert f"\n{STRICT_POLICY}\n" in TEXT["hosting.md"]


def test_commands_say_python3_since_many_systems_have_no_python():
    assert not [name for name, text in TEXT.items() if re.search(r"\bpython (build|-m)", text)]
