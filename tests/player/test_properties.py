from hypothesis import given
from hypothesis import strategies as st

from american_toad.player.records.outcome import Outcome
from american_toad.player.records.settings import Settings

FEW = st.integers(0, 3)
OUTCOMES = st.builds(
    Outcome,
    **dict.fromkeys(["started", "lost", "won", "seconds", "help"], FEW),
    **dict.fromkeys(["id", "daily"], st.sampled_from("ab")),
    **{name: st.just(Outcome._field_defaults[name]) for name in ("rules", "kind", "number")},
)
CHOICES = st.lists(st.sampled_from([("felt", "pond"), ("felt", "moss"), ("sounds", True)]))


@given(OUTCOMES, OUTCOMES, OUTCOMES)
def test_merging_ignores_order_and_repetition(a, b, c):
    assert a.merged(b) == b.merged(a)
    assert a.merged(b).merged(c) == a.merged(b.merged(c))
    assert a.merged(b).merged(b) == a.merged(b)


@given(CHOICES, st.randoms(use_true_random=False))
def test_two_devices_settings_merge_as_if_all_had_been_chosen_on_one(choices, rng):
    devices, one = [Settings(), Settings()], Settings()
    for moment, (name, value) in enumerate(choices, 1):
        device = rng.randrange(2)
        devices[device] = devices[device].choosing(moment, **{name: value})
        one = one.choosing(moment, **{name: value})
    assert devices[0].merged(devices[1]) == devices[1].merged(devices[0]) == one
