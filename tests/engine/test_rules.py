"""The rules, sentence by sentence."""

import pickle

import pytest

from american_toad import Card, Game, IllegalMoveError, Move, NotationError, Rules
from american_toad.piles import FOUNDATIONS, TABLEAU
from american_toad.rules import ALL_RULES
from american_toad.wording import refusals
from tests.games import cards, layout, played, solution

HEARTS = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH"


def refusal(position, move):
    with pytest.raises(IllegalMoveError) as error:
        position.play(move)
    assert move not in map(str, position.legal_moves())
    return str(error.value)


def test_the_opening_layout():
    position = Game(1).position
    assert [len(position.pile(name)) for name in FOUNDATIONS] == [1, 0, 0, 0, 0, 0, 0, 0]
    assert position.base == position.pile("f1")[0].rank
    assert [len(position.pile(name)) for name in TABLEAU] == [1] * 8
    assert [len(position.pile(name)) for name in "rsw"] == [20, 75, 0]
    assert [position.face_down(name) for name in ("r", "s", "t1", "f1")] == [19, 75, 0, 0]


@pytest.mark.parametrize("move", ["w-r", "t1-r", "t1-w", "t1-s"])
def test_nothing_moves_onto_the_reserve_waste_or_stock(move):
    assert "cannot be put" in refusal(layout(w="7H", t1="7H", r="8H", s="8H"), move)


@pytest.mark.parametrize(
    "move", [Move("R", "t2"), Move(" r", "t2"), Move("r", "T2"), Move("r", "t2", 1.0)], ids=repr
)
def test_a_malformed_move_is_refused_and_changes_nothing(move):
    game = Game(1)
    game.play("draw")
    game.undo()
    with pytest.raises(NotationError, match="is not a"):
        game.play(move)
    assert (game.move_count, game.undone) == (0, ["draw"])


def test_each_card_keeps_a_key_of_its_own():
    start = Game(1).position
    assert sorted(card.key for pile in start.piles for card in pile) == list(range(104))
    assert start.play("r-t2").pile("t2")[-1].key == start.reserve[-1].key
    assert {repr(card) for card in layout(t1="7H 7H").pile("t1")} == {repr(Card.parse("7H"))}


def test_a_refusal_is_a_value_with_its_arguments():
    with pytest.raises(IllegalMoveError) as error:
        layout(t1="8H", t2="3C").play("t2-t1")
    top, card = Card.parse("8H").noun, Card.parse("7H").noun
    assert pickle.loads(pickle.dumps(error.value)).message == refusals.TAKES_CARD(
        top=top, card=card
    )


def test_a_draw_turns_one_card():
    after = layout(s="2C 3C 4C", w="9D").play("draw")
    assert (after.stock, after.waste) == (cards("2C 3C"), cards("9D 4C"))


def test_a_redeal_turns_the_waste_over_and_draws_nothing():
    after = layout(w="2C 3C 4C").play("redeal")
    assert (after.stock, after.waste) == (cards("4C 3C 2C"), ())
    assert after.play("draw").waste == cards("2C")


def test_a_redeal_needs_an_empty_stock_and_a_waste():
    assert "only when the stock is empty" in refusal(layout(s="2C", w="3C"), "redeal")
    assert "both empty" in refusal(layout(t1="2C"), "redeal")
    assert "can be redealt" in refusal(layout(w="3C"), "draw")


def test_there_is_one_redeal_and_then_the_waste_stays_playable():
    position = layout(w="AC").play("redeal").play("draw")
    assert "only one redeal" in refusal(position, "redeal")
    assert "only one redeal" in refusal(position, "draw")
    assert position.play("w-f1").won


@pytest.mark.parametrize("source", ["w", "r", "t1"])
@pytest.mark.parametrize("target", FOUNDATIONS)
def test_any_empty_foundation_takes_any_base_card(source, target):
    assert layout(base=7, **{source: "7D"}).play(f"{source}-{target}").pile(target) == cards("7D")


def test_a_foundation_starts_with_the_base_rank():
    message = refusal(layout(base=8, w="AD"), "w-f1")
    assert message == "A foundation starts with an 8, the base rank"


def test_a_foundation_goes_up_in_suit_and_wraps():
    assert layout(base=13, f1="KH", w="AH").play("w-f1").pile("f1") == cards("KH AH")
    for card in ("AD", "2H", "QH", "KH"):
        message = refusal(layout(base=13, f1="KH", w=card), "w-f1")
        assert message == "That foundation needs the Ace of hearts"


def test_a_foundation_holds_13_cards():
    assert refusal(layout(f1=HEARTS, w="AH"), "w-f1") == "That foundation is complete"


def test_a_foundation_takes_one_card_at_a_time():
    assert "one card" in refusal(layout("alternating", f1="AH", t1="2H AS"), "t1-f1x2")


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_no_card_moves_between_foundations(rules):
    position = layout(rules, f1="AH 2H", f2="AH", w="9C")
    assert refusal(position, "f1-f2")
    assert refusal(position, "f2-f3")


def test_a_bare_f_is_the_leftmost_foundation_that_accepts():
    position = layout(f1="AS", f3="AH", f6="AH", w="2H", r="9C")
    assert str(position.checked("w-f")) == "w-f3"
    assert refusal(position, "r-f") == "No foundation takes the 9 of clubs yet"


@pytest.mark.parametrize("source", ["w", "r", "t2"])
def test_the_tableau_builds_down_in_suit(source):
    assert layout(t1="8H", **{source: "7H"}).play(f"{source}-t1").pile("t1") == cards("8H 7H")
    for card in ("7D", "7S", "6H", "9H"):
        message = refusal(layout(t1="8H", **{source: card}), f"{source}-t1")
        assert message == "The 8 of hearts takes only the 7 of hearts"


def test_with_colors_it_builds_in_alternating_colors():
    for card in ("7S", "7C"):
        assert len(layout("classic+colors", t1="8H", w=card).play("w-t1").pile("t1")) == 2
    for card in ("7H", "7D", "6S"):
        message = refusal(layout("classic+colors", t1="8H", w=card), "w-t1")
        assert message == "The 8 of hearts takes only a black 7"


def test_the_wrap_has_no_exception():
    assert layout(t1="AH", w="KH").play("w-t1").pile("t1") == cards("AH KH")
    assert layout(base=5, t1="5H", w="4H").play("w-t1").pile("t1") == cards("5H 4H")
    full = " ".join(HEARTS.split()[::-1])
    assert len(layout(t1=full, w="KH").play("w-t1").pile("t1")) == 14


def test_only_top_cards_of_the_waste_and_reserve_play():
    assert "Only the top card" in refusal(layout("alternating", t1="8S", w="7H 6S"), "w-t1x2")
    assert "Only the top card" in refusal(layout("alternating", t1="8S", r="7H 6S"), "r-t1x2")


def test_the_reserve_refills_an_emptied_pile_in_the_same_move():
    after = layout(t1="8H", t2="7H 6H", r="2C 3C").play("t2-t1x2")
    assert (after.pile("t2"), after.reserve) == (cards("3C"), cards("2C"))
    assert layout(t1="AH", r="2C").play("t1-f1").pile("t1") == cards("2C")


def test_then_a_space_waits_for_the_top_of_the_waste():
    position = layout("alternating", t1="AH", t2="9C 8D", f2="AS", w="4D 5D", s="6D").play("t1-f1")
    assert position.pile("t1") == ()
    assert position.play("w-t1").pile("t1") == cards("5D")
    assert position.play("draw").pile("t1") == ()
    for move in ("t2-t1", "t2-t1x2", "f2-t1"):
        assert refusal(position, move) == "A space takes only the top card of the waste"
    assert "drawing it" in refusal(position, "s-t1")


def test_without_runs_only_the_top_card_or_the_whole_pile_moves():
    position = layout(t1="8H 7H 6H", t2="9H", t3="8H", t4="7H")
    moves = {str(move) for move in position.legal_moves() if move.source == "t1"}
    assert moves == {"t1-t2x3", "t1-t4"}
    assert refusal(position, "t1-t3x2") == "Move the top card or the whole pile, not part of it"
    assert refusal(position, "t1-t2x4") == "That pile has only 3 cards"


def test_with_runs_any_run_moves():
    after = layout("classic+runs", t1="8H 7H 6H", t3="8H").play("t1-t3x2")
    assert (after.pile("t1"), after.pile("t3")) == (cards("8H"), cards("8H 7H 6H"))


def test_a_pile_of_over_13_cards_offers_two_runs_to_one_target():
    long = " ".join(HEARTS.split()[::-1]) + " KH"
    moves = layout("classic+runs", base=5, t1=long, t2="AH").moves_from("t1")
    assert list(map(str, moves)) == ["t1-t2", "t1-t2x14"]


def test_foundation_cards_stay_without_takeback():
    assert "stay on the foundations" in refusal(layout(f1="AH 2H", t1="3H"), "f1-t1")


def test_with_takeback_even_a_base_card_comes_back():
    after = layout("classic+takeback", base=4, f1="4H", t1="5H").play("f1-t1")
    assert (after.pile("f1"), after.pile("t1"), after.base) == ((), cards("5H 4H"), 4)
    assert refusal(layout("classic+takeback", f1="AH", t1="5H"), "f1-t1")


def test_playing_to_a_foundation_is_never_compulsory():
    assert layout(w="AH", s="2C", t1="2H").play("w-t1").play("draw").home == 0


def test_no_move_is_legal_after_a_win():
    game = played(1, "alternating", solution(1, "alternating"))
    assert (game.status, game.position.home, game.position.legal_moves()) == ("won", 104, [])
    assert refusal(game.position, "f1-t1") == "The game is already won"


def test_rule_sets_are_named_by_their_switches():
    assert Rules.parse("classic") == Rules(False, False, False) == Game(1).rules
    assert Rules.parse("alternating") == Rules(True, True, True)
    assert str(Rules(runs=True, takeback=True)) == "classic+runs+takeback"
    assert str(Rules.parse("classic+takeback+colors+runs")) == "alternating"
    assert [Rules.parse(str(rules)) for rules in ALL_RULES] == list(ALL_RULES)
    assert len(set(ALL_RULES)) == 8


def test_twins_are_equal_but_can_be_told_apart():
    dealt = [card for pile in Game(5).position.piles for card in pile]
    assert dealt.count(Card.parse("7H")) == 2
    assert len(set(map(id, dealt))) == 104
