"""Which puzzles there are. solver/content/ has the puzzles themselves."""

from .deals import typed_number
from .errors import NotationError, quoted
from .rules import ALTERNATING, CLASSIC, Rules
from .wording import puzzle_faults

_COUNTS = {CLASSIC: 747, ALTERNATING: 747}

PUZZLE_RULES = tuple(_COUNTS)
# In links and in storage a lesson is a puzzle with one of these numbers.
LESSON_NUMBERS = {CLASSIC: range(1001, 1006), ALTERNATING: range(1001, 1007)}


def puzzle_count(rules: Rules | str = CLASSIC) -> int:
    rules = rules if isinstance(rules, Rules) else Rules.parse(rules)
    if rules not in _COUNTS:
        raise NotationError(puzzle_faults.NO_PUZZLES(rules=str(rules)))
    return _COUNTS[rules]


def puzzle_number(value: int | str, rules: Rules | str = CLASSIC) -> int:
    """Check a puzzle's number, given as a number or as typed: `17`, `#17`."""
    count = puzzle_count(rules)
    number = typed_number(value)
    if not 1 <= number <= count:
        raise NotationError(puzzle_faults.NOT_A_PUZZLE(text=quoted(value), last=str(count)))
    return number
