"""What each line of How to win more is worth to the simulated player."""

from american_toad.deals import deal
from american_toad.solver.model.move_generator import after, move_generator
from american_toad.solver.model.packed import HOME, WASTE, is_won, pack


def _without(is_shunned):
    return lambda packed, movegen: (s for s in movegen.obvious(packed) if not is_shunned(packed, s))


HABITS = {
    "obvious play": lambda packed, movegen: movegen.obvious(packed),
    "moving no pile": _without(lambda _, step: step[0] < WASTE and step[1] != HOME),
    "filling no space": _without(lambda packed, step: step[1] != HOME and not packed[0][step[1]]),
    "splitting piles": lambda packed, movegen: movegen.promising(packed),
}


def _wins(packed, movegen, habit):
    """Once the stock is used up, any obvious move is made."""
    while (
        step := next(habit(packed, movegen), None) or movegen.turn(packed) or movegen.first(packed)
    ):
        packed = after(packed, step)
    return is_won(packed)


def win_rates(rules):
    starts, movegen = (
        [pack(deal(number, rules)) for number in range(1, 2001)],
        move_generator(rules),
    )
    rates = (
        f"{name}: {sum(_wins(start, movegen, habit) for start in starts) / len(starts):.0%}"
        for name, habit in HABITS.items()
    )
    return f"Won by habit, {rules}", ", ".join(rates), None, True
