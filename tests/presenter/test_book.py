"""A book has the very views that the controller and the presenter would give."""

import json
from random import Random

import pytest

from american_toad import Game, hint
from american_toad.controller import keyboard
from american_toad.controller.commands import dealing, dialogs, links, moving, page, puzzles
from american_toad.piles import FOUNDATIONS
from american_toad.presenter.preview import PreviewWriter
from american_toad.solver.obvious import obvious_move
from american_toad.wording import Language
from bundler.pages import previews
from tests.controller.fakes import Browser, Tab
from tests.controller.test_stars import play_well
from tests.presenter.fakes import Page, merge

KEY = "cache:table:3"


@pytest.fixture(autouse=True)
def tabs_write_previews(monkeypatch):
    def draw(tab, state, effects):
        vars(tab).setdefault("writer", PreviewWriter(tab.clock, Language())).follow(state)

    monkeypatch.setattr(Tab, "_draw", draw)


def make(tab, gesture, moves):
    match gesture.split():
        case ["key", key]:
            tab.controller.do(keyboard.press, key)
        case ["do", "collect"]:
            tab.controller.do(moving.collect)
        case ["tap", pile, cards]:
            tab.controller.do(moving.tap, pile, int(cards))
        case ["hold", pile, cards]:
            tab.controller.do(moving.select, pile, int(cards))
        case ["drop", pile, cards, target]:
            # A drop on any foundation that takes the card is played to the first.
            target = moves.split(".")[0][-2:] if target in FOUNDATIONS else target
            tab.controller.do(moving.drop, pile, int(cards), target)


def check_walk(preview, tab, rng, leaves_out=()):
    """Follow the book at random, and give how many steps that took."""
    view, book = json.loads(json.dumps(preview["view"])), preview["book"]
    entry, steps = book[0], 0
    while True:
        real = Page(tab).view
        assert view["table"] | {"stagger": None} == real["table"]
        for name in real["page"].keys() - {"time", *leaves_out}:
            assert view["page"][name].items() >= real["page"][name].items(), name
        if not entry["gestures"]:
            return steps
        gesture, count = rng.choice(list(entry["gestures"])), tab.state.game.move_count
        entry, steps = book[entry["gestures"][gesture]], steps + 1
        make(tab, gesture, entry["moves"])
        assert ".".join(tab.state.game.line[count:]) == entry["moves"]
        merge(view, json.loads(json.dumps(entry["view"])))


@pytest.mark.parametrize("seed", range(40))
def test_every_book_agrees_with_the_game(seed):
    rng = Random(seed)
    game = Game(seed + 1, rng.choice(["classic", "alternating", "classic+takeback"]))
    for _ in range(rng.randrange(130)):
        game.play(obvious_move(game.position))
    tab = Browser().tab(game)
    for name in ("two_taps", "autoplay", "mark_playable", "tips_seen"):
        tab.do(dialogs.choose_setting, name, rng.random() < 0.3)
    check_walk(json.loads(tab.wait(2).session[KEY]), tab, rng)


def test_the_guides_book_agrees_with_the_game():
    preview, book, _ = previews.of_guide()
    whole = json.loads(json.dumps({**preview, "book": book}))
    todays = (
        "today-grade",
        "today-won",
        "puzzle-grade",
        "puzzle-solved",
        "streak-box",
        "streak-days",
    )
    assert max(check_walk(whole, Browser().tab(), Random(seed), todays) for seed in range(40)) > 4


@pytest.mark.parametrize(
    "line", ["t3-f2 t1-t4 r-t5 t4-t2x2 draw w-t5 draw", "draw draw draw draw", "t1-t4 t3-f2 r-t5"]
)
def test_the_guides_book_has_the_lines_that_newcomers_play(line):
    book = previews.of_guide()[1]
    entry = book[0]
    for move in line.split():
        [entry] = [book[at] for at in set(entry["gestures"].values()) if book[at]["moves"] == move]


def game_in(storage):
    return json.loads(storage[KEY])["save"]["game"] if KEY in storage else None


def test_the_stored_preview_is_of_the_game_that_a_visit_opens_or_there_is_none(browser):
    first = browser.tab("deal=1").play("draw")
    assert game_in(browser.storage) is None
    assert game_in(first.wait(1).browser.storage) == "deal=1&rules=classic&moves=draw"
    looking = browser.tab("deal=3&moves=draw").wait(1)
    assert game_in(browser.storage) == "deal=1&rules=classic&moves=draw"
    assert game_in(looking.session) == "deal=3&rules=classic&moves=draw"
    second = browser.tab("deal=2").play("draw")
    assert game_in(first.wait(20).browser.storage) is None
    second.close()
    assert game_in(browser.storage) == "deal=2&rules=classic&moves=draw"
    assert game_in(play_well(second.do(page.set_hidden, False)).wait(9).browser.storage) is None
    assert game_in(browser.tab("deal=4", embed="post").play("draw").wait(1).session) is None


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize("opened", [dealing.daily, puzzles.todays])
def test_a_visit_finds_the_view_that_was_stored_with_its_clock(browser, opened, is_closed):
    tab = browser.tab("deal=1").play("draw").do(opened)
    tab.play(hint(tab.state.game).move).wait(13)
    if is_closed:
        tab.do(dialogs.show, "menu").do(links.follow, "x").close()
    stored = json.loads(browser.storage[KEY])["view"]
    real = Page(browser.tab()).view
    assert stored["table"] == real["table"]
    assert stored["page"]["time"] == real["page"]["time"] != {"text": "0:00"}
