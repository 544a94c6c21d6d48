"""Why a move loses is shown, and all that is said of it is true."""

import re

import pytest

from american_toad import Card, solve
from american_toad.cards import RANKS, Suit
from american_toad.controller.commands import dealing, moving, page, puzzles, refuting, replays
from american_toad.puzzle_numbers import LESSON_NUMBERS, puzzle_count
from american_toad.solver.obvious import obvious_move
from tests.controller.fakes import Browser
from tests.games import thrown_away
from tests.marks import slow
from tests.presenter.fakes import Page
from tests.solver.losses import lost_games

BY_NAME = {Card(rank, suit).name: Card(rank, suit) for rank in RANKS for suit in Suit}


def check_the_end_of_the_refutation(tab):
    shown, position = Page(tab.do(refuting.skip)), tab.state.shown.position
    words = shown.text("message-text")
    named = [BY_NAME[name] for name in re.findall(r"\w+ of \w+s\b", words)]
    on_the_table = [position.pile(pile)[-place] for pile, place in shown.table["marks"]["marked"]]
    rows = (shown[f"under-{pile}-cards"]["children"] for pile in tab.state.open_piles)
    in_rows = [Card.parse(card["data-face"]) for row in rows for card in row if card["class"]]
    assert set(named) == {*on_the_table, *in_rows} != set(), words
    assert not obvious_move(position) and not position.won
    assert not re.search("need|must", words)
    pile, depth = tab.state.marked[0]
    assert position.foundations_for(named[-1]) and position.pile(pile)[-depth] == named[-1]
    assert depth > 1
    if "has no place" in words:
        assert position.pile(pile)[-1] == named[0] and not list(position.moves_from(pile))
    start = tab.state.shown.positions[tab.state.replay.first]
    assert not solve(start, nodes=500).moves


@pytest.mark.parametrize("rules", LESSON_NUMBERS, ids=str)
@pytest.mark.parametrize("step", [40, *slow(1)])
def test_in_every_puzzle_and_lesson_the_cards_named_are_those_marked(rules, step):
    refuted = 0
    numbers = [*range(1, puzzle_count(rules) + 1, step), *LESSON_NUMBERS[rules]]
    for number in numbers:
        tab = Browser().tab(f"puzzle={number}&rules={rules}")
        while tab.state.status == "playing" and (move := obvious_move(tab.state.game.position)):
            tab.play(move)
        if tab.state.status == "lost":
            check_the_end_of_the_refutation(tab)
            refuted += 1
    assert refuted > len(numbers) / 3


@pytest.mark.parametrize("count", [3, *slow(40)])
def test_so_they_are_in_the_reviews_of_lost_games(count):
    reviews = (Browser().tab(game).do(replays.review) for game in lost_games("classic", 10, count))
    refuted = [tab.do(refuting.show) for tab in reviews if tab.state.replay.losing_move]
    assert len(refuted) > count / 2
    for tab in refuted:
        check_the_end_of_the_refutation(tab)


def test_it_plays_by_itself_can_be_stepped_through_and_changes_no_record(browser):
    tab = browser.tab("puzzle=17")
    tab.play(obvious_move(tab.state.game.position))
    line, stored, replay = tab.state.game.line, dict(browser.storage), tab.state.replay
    assert Page(tab).table["marks"]["losing"] == [[tab.state.game.moves[-1].target, 1]]
    assert replay.first < tab.wait(1.5).state.shown.move_count < replay.length
    stopped_at = tab.do(moving.undo).state.shown.move_count
    assert tab.wait(9).state.shown.move_count == stopped_at
    assert tab.do(moving.tap, "s", 1).state.shown.move_count == replay.length
    assert (tab.state.game.line, Page(tab).text("moves")) == (line, "1")
    assert {key: browser.storage[key] for key in stored} == stored
    assert tab.do(page.escape).do(refuting.show).wait(9).state.shown.move_count == replay.length


@pytest.mark.parametrize("way_back", [puzzles.try_again, moving.undo, dealing.restart])
def test_each_way_back_returns_to_the_choice(browser, way_back):
    state = browser.tab("puzzle=1").play("t3-f6").do(way_back).wait(9).state
    assert (state.replay, state.status, state.can_undo) == (None, "playing", False)


def test_from_a_review_it_leads_back_to_the_review(browser):
    tab = browser.tab(thrown_away()).do(replays.review)
    review = tab.state.replay
    assert tab.do(refuting.show).do(refuting.show).wait(9).state.replay.refutation
    assert tab.state.replay.named_cards[0].key == review.game.position.waste[-1].key
    assert tab.do(page.escape).state.replay is review and review.is_at_turning_point
