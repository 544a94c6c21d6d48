from hypothesis import given
from hypothesis import strategies as st

from american_toad.player.records.result import Result

MOMENTS = st.integers(0, 3)
RESULTS = st.lists(MOMENTS, min_size=5, max_size=5).map(lambda rest: Result("1", "classic", *rest))


@given(RESULTS, RESULTS, RESULTS)
def test_merging_ignores_order_and_repetition(a, b, c):
    assert a.merged(b) == b.merged(a)
    assert a.merged(b).merged(c) == a.merged(b.merged(c))
    assert a.merged(b).merged(b) == a.merged(b)
