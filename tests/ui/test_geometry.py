import pytest

from american_toad.piles import FOUNDATIONS, PILES, TABLEAU
from tests.games import layout as position
from ui.input.cursor import Cursor, Rows
from ui.input.keys import Keys
from ui.view.geometry import Layout, Rect

SLOTS = (
    {name: Rect(44 * i, 0, 40, 56) for i, name in enumerate(FOUNDATIONS)}
    | {name: Rect(44 * i, 64, 40, 56) for i, name in enumerate(TABLEAU)}
    | {name: Rect(70 * i, 400, 60, 84) for i, name in enumerate("rws")}
)
LAYOUT = Layout(Rect(0, 0, 352, 500), SLOTS, Rect(0, 64, 352, 330))
SIZES = dict.fromkeys(PILES, 1)


def places(layout, size):
    return [layout.place("t1", index, size) for index in range(size)]


@pytest.mark.parametrize("size", [1, 2, 13, 26, 40, 104])
def test_a_pile_of_any_length_fits_in_order(size):
    tops = [place.y for place in places(LAYOUT, size)]
    assert tops == sorted(set(tops))
    assert tops[-1] + 56 <= LAYOUT.field.bottom + 1e-6
    assert LAYOUT.tight("t1", size) == (size > 13)


@pytest.mark.parametrize("size", [13, 26, 40])
def test_every_card_of_a_spread_pile_can_be_read_and_picked(size):
    spread, sizes = LAYOUT._replace(spread="t1"), SIZES | {"t1": size}
    for index, place in enumerate(places(spread, size)):
        assert spread.at(place.x + 20, place.y + 20, sizes) == ("t1", size - index)
        assert place.bottom <= spread.field.bottom
    assert spread.at(2, 390, sizes) is None


def test_piles_make_room_for_a_panel_above_them():
    layout = LAYOUT._replace(panel=Rect(0, 300, 100, 94))
    assert layout.place("t1", 12, 13).bottom <= 300
    assert layout.place("t8", 12, 13).bottom > 300


def test_what_is_under_a_finger():
    sizes = SIZES | {"t1": 3, "w": 30, "t2": 0}
    assert [LAYOUT.at(10, y, sizes) for y in (70, 100, 150, 300)] == [
        ("t1", n) for n in (3, 2, 1, 0)
    ]
    assert LAYOUT.at(90, 430, sizes) == ("w", 1)
    assert LAYOUT.at(50, 70, sizes) == ("t2", 0)
    assert LAYOUT.at(300, 450, sizes) is None


def test_a_drop_goes_to_the_offered_pile_that_it_overlaps_most():
    card = Rect(56, 70, 40, 56)  # 28 wide on t2, and 8 on t3
    assert LAYOUT.most_overlapped(card, ["t3", "t2"]) == "t2"
    assert LAYOUT.most_overlapped(card, ["t3", "t7"]) == "t3"
    assert LAYOUT.most_overlapped(card, ["t7"]) is None
    assert LAYOUT.most_overlapped(card.moved(0, 280), ["t2"]) == "t2"  # anywhere in its column
    assert LAYOUT.most_overlapped(card.moved(0, 330), ["t2"]) is None


def test_arrows_visit_every_pile():
    cursor, seen = Cursor("s"), set()
    for _ in PILES:
        seen.add((cursor := cursor.sideways(1, Rows("swr", FOUNDATIONS))).pile)
    assert seen == set(PILES)


@pytest.mark.parametrize(("rules", "counts"), [("classic", [3]), ("classic+runs", [2, 3])])
def test_up_goes_along_the_runs_that_can_move_and_on_to_the_foundation(rules, counts):
    cursor, stops = Cursor("t2"), []
    while not stops or cursor != Cursor("t2"):
        stops.append(
            cursor := cursor.upwards(1, Rows("swr", FOUNDATIONS), position(rules, t2="8H 7H 6H"))
        )
    assert stops == [*(Cursor("t2", count) for count in counts), Cursor("f2"), Cursor("t2")]


@pytest.mark.parametrize(
    ("presses", "names"),
    [
        ([("\u0432", "KeyD"), ("\u0413", "KeyU"), ("?", "Digit7")], "du?"),  # Russian
        ([("\u03c2", "KeyW")], "w"),  # Greek
        ([("\u05d2", "KeyD"), ("'", "KeyW"), ("e", "KeyD")], "dwe"),  # Hebrew, then Dvorak
        ([("z", "KeyW"), (",", "KeyM"), ("m", "Semicolon")], "z,m"),  # AZERTY
        ([("h", "KeyJ"), (",", "KeyW")], "h,"),  # Dvorak
        ([("\uff13", "Digit3"), ("Process", "KeyH")], "3h"),  # Japanese
    ],
)
def test_keys_work_on_any_layout_and_do_not_move_on_a_latin_one(presses, names):
    keys = Keys()
    assert "".join(keys.name(*press) for press in presses) == names
