import pytest

from american_toad import Move
from american_toad.controller import narration
from american_toad.wording import english
from tests.games import layout


@pytest.mark.parametrize(
    ("piles", "move", "words"),
    [
        ({"s": "2C QH"}, "draw", "Drew the Queen of hearts."),
        ({"s": "QH"}, "draw", "Drew the Queen of hearts. The stock is empty: redeal next."),
        ({"w": "2C QH"}, "redeal", "Redealt 2 cards, last pass."),
        ({"w": "2C AH"}, "w-f1", "Ace of hearts to foundation 1. The waste shows the 2 of clubs."),
        ({"r": "AH"}, "r-f1", "Ace of hearts to foundation 1. The reserve is empty."),
        (
            {"t1": "8H 7H", "t2": "9H", "r": "KD 2C"},
            "t1-t2x2",
            "2 cards from the 8 of hearts to pile 2. Pile 1 is refilled from the reserve with "
            "the 2 of clubs. The reserve turns up the King of diamonds.",
        ),
    ],
)
def test_a_move_is_told_with_its_effects(piles, move, words):
    assert english(narration.played(layout(**piles), [Move.parse(move)])) == words


def test_piles_are_named_with_top_card_and_count():
    position = layout(base=8, t1="8H 7H", s="2C 3C", r="4C 5C")
    assert [
        english(narration.pile_label(position, name)) for name in ("t1", "t2", "f3", "r", "s")
    ] == [
        "Pile 1, 7 of hearts, 2 cards, from the 8 of hearts",
        "Pile 2, empty",
        "Foundation 3, empty, starts with an 8",
        "Reserve, 5 of clubs, 2 cards",
        "Stock, 2 cards, pass 1 of 2. Draw",
    ]


def test_the_table_gives_no_hidden_card_away():
    text = english(narration.table(layout(s="2C 3C", r="4C 5H")))
    assert "5 of hearts" in text
    assert "clubs" not in text


def test_empty_piles_are_offered_once():
    assert english(narration.legal_moves(layout(w="AH", redealt=True))) == (
        "2 moves. Ace of hearts, the waste, to foundation 1. Ace of hearts, the waste, to pile 1."
    )


def test_clock_time():
    assert [narration.clock_time(time) for time in (5, 754, 3725)] == ["0:05", "12:34", "1:02:05"]
