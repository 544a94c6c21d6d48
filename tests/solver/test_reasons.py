import pytest

from american_toad.solver import explain
from tests.games import layout


@pytest.mark.parametrize(
    ("piles", "move", "purpose"),
    [
        (
            {"f1": "AH", "t1": "2H AH", "t2": "2H"},
            "t1-t2",
            "free the card beneath for a foundation",
        ),
        ({"t1": "8H 7H", "t2": "8H", "w": "7H"}, "t1-t2", "make a place for its twin"),
    ],
)
def test_a_reason_does_not_name_two_twins_alike(piles, move, purpose):
    assert explain(layout(**piles), move).endswith(f" to {purpose}")
