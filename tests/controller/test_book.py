"""A book says what the controller would do, and its moves are played once Python is up."""

import json
from random import Random

import pytest

from american_toad import Game
from american_toad.controller import guide
from american_toad.controller.book import book
from american_toad.controller.commands import dealing, links, moving, page, preview
from american_toad.piles import FOUNDATIONS, PILES
from american_toad.player.records.save import new_save
from american_toad.player.records.settings import Settings
from american_toad.solver.obvious import obvious_move
from american_toad.tasks import run
from american_toad.wording import english
from bundler.pages import previews
from tests.controller.fakes import Browser
from tests.controller.test_stars import play_well
from ui.view.preview import Preview


def make(tab, name):
    match name.split():
        case ["key", "d"]:
            tab.do(moving.send, "s")
        case ["key" | "do", _]:
            tab.do(moving.collect)
        case [pile, cards]:
            tab.do(moving.tap, pile, int(cards))
        case [pile, cards, target]:
            tab.do(moving.lift, pile, int(cards)).do(moving.drop, target)


def painted(data, path):
    """The piles after these entries, as the page's script works them out."""
    piles, face_down = {}, {}
    for index in path:
        for name, (face_down[name], kept, *added) in data["book"][index]["piles"].items():
            piles[name] = piles.get(name, [])[:kept] + added
    assert sorted(card for pile in piles.values() for card in pile) == list(range(104))
    return {
        name: [data["faces"][card] for card in piles[name][face_down[name] :]] for name in piles
    }


def face_up(position):
    return {name: list(map(str, position.pile(name)[position.face_down(name) :])) for name in PILES}


def check_walk(data, tab, rng):
    """Follow the book at random. It holds each gesture that plays, and no other."""
    path = [0]
    while gestures := data["book"][path[-1]]["gestures"]:
        position = tab.state.game.position
        assert painted(data, path) == face_up(position)
        for move in position.legal_moves():
            name = f"{move.source} {move.count} {move.target}"
            assert name in gestures or move == position.stock_move
        if not (known := [name for name in gestures if gestures[name]]):
            break
        name, count = rng.choice(known), tab.state.game.move_count
        path.append(gestures[name])
        step = data["book"][path[-1]]["step"]
        # A drop on any foundation that takes the card is played to the first.
        make(
            tab,
            f"{name[:-2]}{step.split('.')[0][-2:]}"
            if name[-2:] in FOUNDATIONS and name.count(" ") == 2
            else name,
        )
        assert ".".join(tab.state.game.line[count:]) == step
    assert painted(data, path) == face_up(tab.state.game.position)
    return len(path)


@pytest.mark.parametrize("seed", range(60))
def test_every_book_agrees_with_the_engine(seed):
    rng = Random(seed)
    game = Game(seed + 1, rng.choice(["classic", "alternating", "classic+takeback"]))
    for _ in range(rng.randrange(270)):
        if move := obvious_move(game.position):
            game.play(move)
    settings = {name: rng.random() < 0.2 for name in ("two_taps", "autoplay")}
    for _ in range(3):
        tab = Browser().tab(game)
        for name, value in settings.items():
            tab.do(page.choose_setting, name, value)
        entries = run(book(tab.state.game.copy(), 60, tab.state.settings))
        data = run(Preview(tab.state.active.snapshot(), english).as_data(entries))
        check_walk(json.loads(json.dumps(data)), tab, rng)


def test_the_built_book_agrees_with_the_engine():
    data = previews.of_guide()[0]
    assert max(check_walk(data, Browser().tab(), Random(seed)) for seed in range(60)) > 4


@pytest.mark.parametrize(
    "line", ["t3-f2 t1-t4 r-t5 t4-t2x2 draw w-t5 draw", "draw draw draw draw", "t1-t4 t3-f2 r-t5"]
)
def test_the_guides_book_has_the_lines_that_newcomers_play(line):
    entries = previews.of_guide()[0]["book"]
    entry = entries[0]
    for move in line.split():
        [entry] = [
            entries[at] for at in set(entry["gestures"].values()) if entries[at]["step"] == move
        ]


def early(tab_or_save, *steps):
    save = tab_or_save.state.active.snapshot() if hasattr(tab_or_save, "state") else tab_or_save
    data = run(Preview(save, english).as_data(run(book(save.replay(), 1, Settings()))))
    return json.dumps({"save": data["save"], "steps": steps})


def left_by_a_tab(browser, *moves):
    tab = browser.tab("deal=1").play(*moves)
    tab.close()
    return tab


def test_early_moves_count_are_saved_and_can_be_undone(browser):
    text = early(new_save(guide.DEAL)[0], "t3-f2", "draw")
    browser.storage["cache:early"] = text
    tab = browser.tab(early=text)
    assert (tab.moves, tab.outcome, tab.state.guide.stage) == ("t3-f2 draw", "unfinished", "move")
    assert "cache:early" not in browser.storage
    assert tab.reload().do(moving.undo).moves == "t3-f2"
    assert len(tab.state.player.saved_games.saves()) == 1


@pytest.mark.parametrize("link", ["", "deal=2"])
def test_moves_that_a_tab_was_closed_with_are_played_at_the_next_visit(browser, link):
    browser.storage["cache:early"] = early(left_by_a_tab(browser, "draw"), "r-t2", "draw")
    assert browser.tab("deal=1", embed="post").moves == ""
    assert browser.tab(link).do(links.follow, "deal=1").moves == "draw r-t2 draw"


def test_both_games_are_kept_if_another_tab_has_played_on(browser):
    other = left_by_a_tab(browser, "draw")
    text = early(other, "r-t2")
    other.play("draw")
    tab = browser.tab(early=text)
    assert tab.moves == "draw r-t2"
    assert sorted(save.moves[1] for save in tab.state.player.saved_games.saves()) == [
        "draw",
        "r-t2",
    ]


def test_moves_that_another_tab_has_taken_in_are_not_played_twice(browser):
    first = left_by_a_tab(browser, "draw")
    browser.storage["cache:early"], text = early(first, "r-t2"), early(first, "r-t2", "draw")
    browser.tab()
    tab = browser.tab(early=text)
    assert tab.moves == "draw r-t2 draw"
    assert len(tab.state.player.saved_games.saves()) == 1


@pytest.mark.parametrize("damage", ["{", "[]", '{"save": {}, "steps": [1]}', "illegal"])
def test_damaged_early_moves_cost_nothing_else(browser, damage):
    tab = left_by_a_tab(browser, "draw")
    browser.storage["cache:early"] = early(tab, "redeal", "draw") if damage == "illegal" else damage
    tab = browser.tab()
    assert (tab.moves, tab.state.alerts) == ("draw", {})


def test_a_gesture_that_waited_is_played_or_refused_with_its_reason(browser):
    tab = browser.tab(early=early(left_by_a_tab(browser, "draw"), "draw"))
    assert tab.do(preview.gesture, 0, "t1", 1).toast == "The 9 of hearts has nowhere to go"
    assert tab.do(preview.gesture, 1, "r", 1, "t2").do(preview.gesture, 1, "s", 1).moves == (
        "draw draw r-t2 draw"
    )
    assert tab.do(preview.gesture, 1, "r", 1).toast == "The King of diamonds had already moved"
    assert "not played" in tab.do(links.follow, "deal=2").do(preview.gesture, 1, "s", 1).toast


@pytest.mark.parametrize("is_newcomer", [False, True])
@pytest.mark.parametrize("is_reload", [False, True])
def test_moves_that_a_tab_was_closed_with_never_choose_the_game(browser, is_newcomer, is_reload):
    tab = browser.tab() if is_newcomer else left_by_a_tab(browser, "draw")
    left = early(new_save(guide.DEAL)[0] if is_newcomer else tab, "draw")
    deal = tab.do(dealing.new_game).state.game.deal
    browser.storage["cache:early"] = left
    assert (tab.reload() if is_reload else browser.tab()).state.game.deal == deal
    [extended] = tab.state.player.saved_games.recent()
    assert extended.moves == ["draw"] * (1 if is_newcomer else 2)


def test_moves_that_a_tab_was_closed_with_do_not_bring_a_won_deal_back(browser):
    tab = left_by_a_tab(browser, "r-t2")
    browser.storage["cache:early"] = early(tab, "draw", "draw", "draw", "draw", "draw", "draw")
    assert play_well(tab).reload().state.status == browser.tab().state.status == "won"
    assert [save.status for save in tab.state.player.saved_games.saves()] == ["won"]


def test_early_moves_that_another_tab_has_made_too_do_not_vanish(browser):
    tab = left_by_a_tab(browser, "r-t2")
    text = early(tab, "draw", "draw")
    browser.tab().play("draw", "draw", "draw")
    assert browser.tab(session=tab.session, early=text).moves == "r-t2 draw draw draw"


def test_the_game_that_early_moves_were_made_in_stays_on_their_page(browser):
    other = left_by_a_tab(browser, "draw")
    text = early(other, "r-t2")
    other.do(dealing.new_game)
    assert browser.tab(early=text).moves == "draw r-t2"
