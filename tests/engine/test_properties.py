import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from american_toad import Card, Game, IllegalMoveError, Move, NotationError, Suit
from american_toad.piles import PILES
from american_toad.rules import ALL_RULES
from tests.games import played

TWO_DECKS = Counter({Card(rank, suit): 2 for rank in range(1, 14) for suit in Suit})


@st.composite
def games(draw):
    game = Game(draw(st.integers(1, 10**20)), draw(st.sampled_from(ALL_RULES)))
    chance = random.Random(draw(st.integers(0, 10**6)))
    for _ in range(chance.randrange(450)):
        if moves := game.position.legal_moves():
            game.play(chance.choice(moves))
    return game


@given(games())
def test_all_104_cards_are_always_there(game):
    for position in game.positions:
        assert Counter(card for pile in position.piles for card in pile) == TWO_DECKS


@given(games())
def test_undo_and_redo_restore_exactly(game):
    positions = game.positions
    for position in reversed(positions[:-1]):
        assert game.undo()
        assert game.position == position
    assert not game.undo()
    for position in positions[1:]:
        assert game.redo()
        assert game.position == position
    assert not game.redo()


@given(games())
def test_every_listed_move_plays_and_every_other_is_refused(game):
    line, position = str(game), game.position
    accepted = []
    for source in PILES:
        for target in PILES:
            for count in range(1, min(len(position.pile(source)), 30) + 2):
                try:
                    accepted.append(game.play(Move(source, target, count)))
                    game.undo()
                except IllegalMoveError:
                    assert game.position is position
    assert sorted(map(str, accepted)) == sorted(map(str, position.legal_moves()))
    assert str(game) == line


@given(games())
def test_the_one_line_form_round_trips(game):
    again = Game.parse(str(game))
    assert (again.deal, again.rules, again.positions) == (game.deal, game.rules, game.positions)
    assert str(again) == str(game)


def test_a_new_move_drops_what_was_undone_and_a_refused_one_does_not():
    game = played(1, "classic", "draw draw")
    game.undo()
    with pytest.raises(IllegalMoveError):
        game.play("redeal")
    assert game.undone == ["draw"]
    game.play("r-t2")
    assert not game.redo()


def test_automatic_moves_are_undone_and_redone_with_the_move_before():
    game = played(1, "classic", "draw r-t2")
    game.play("draw", automatic=True)
    game.play("draw", automatic=True)
    game.undo()
    assert game.move_count == 1
    game.redo()
    assert game.move_count == 4
    game.undo()
    game.play_all(["draw", "draw"])
    game.undo()
    assert game.move_count == 2


def test_a_copy_goes_its_own_way():
    game = played(1, "classic", "draw")
    twin = game.copy()
    twin.undo()
    twin.play("r-t2")
    assert (game.line, twin.line) == (["draw"], ["r-t2"])
    assert game.position == Game(1).position.play("draw")


LINE = "deal=1&rules=classic&moves=r-t2.draw.draw.draw.draw.w-t1"
PIECES = [*"&=.#%+-? x0189", "deal=", "rules=", "moves=", "classic", "draw", "t1", "%26", "\ud800"]


@settings(max_examples=1500)
@given(
    st.integers(0, len(LINE)),
    st.integers(0, len(LINE)),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6),
)
def test_fuzzed_links_open_or_are_refused_briefly(start, end, pieces):
    try:
        game = Game.parse(LINE[:start] + "".join(pieces) + LINE[end:])
    except (NotationError, IllegalMoveError) as error:
        assert str(error).isprintable()
        assert len(str(error)) < 200
    else:
        assert Game.parse(str(game)).position == game.position
