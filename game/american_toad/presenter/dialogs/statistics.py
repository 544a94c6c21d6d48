"""Statistics for one rule set: figures and a chart."""

from collections import Counter, defaultdict

from ...controller import State
from ...controller.narration import clock_time
from ...controller.state import Statistics
from ...player.records.outcome import Outcome
from ...player.statistics import Figures, figures
from ...score import MOST_STARS
from ...wording import Message, dialogs, names
from ...wording.dialogs import NUMBER, OUTCOMES, PERCENT
from ...wording.messages import LIST
from ..view import Node, Page, node, shown, text
from . import puzzles
from .parts import rules_list

_BARS = 30
_IN_A_ROW = 3  # headlines
_NONE = "\u2013"


def view(state: State) -> Page:
    if not (statistics := state.statistics):
        return {}
    every, unaided = figures(statistics.results), figures(statistics.results, unaided=True)
    latest = statistics.results[-_BARS:]
    return {
        "stats-rules": rules_list(state),
        "headlines": {"children": _headlines(statistics, every)},
        "chart": {
            "children": _bars(latest),
            "aria-label": _chart_in_words(latest),
            **shown(latest),
        },
        "chart-legend": shown(latest),
        "figures": {"children": _figures(every, unaided)},
        **_by_grade(statistics),
    }


def _headlines(statistics: Statistics, every: Figures) -> list[Node]:
    """What the player has done comes first. A figure that is still nothing only fills a row."""
    stars, solved = list(statistics.stars.values()), puzzles.solved(statistics)
    always = [
        (dialogs.DAYS_IN_A_ROW, statistics.streak.current),
        (dialogs.PUZZLES_SOLVED, solved),
        (dialogs.DEALS_WON, every.won),
    ]
    earned = [
        (dialogs.BEST_DAYS, statistics.streak.best),
        (dialogs.ALL_STARS, sum(stars)),
        (dialogs.PERFECT, stars.count(MOST_STARS)),
    ]
    headlines = [(title, _number(count)) for title, count in always + earned if count]
    if every.won:
        headlines.append((dialogs.WIN_RATE, _percent(every.win_rate)))
        headlines.append((dialogs.BEST_TIME, _time(every.best_seconds)))
    nothing_yet = [(title, _number(count)) for title, count in always if not count]
    headlines += nothing_yet[: -len(headlines) % _IN_A_ROW] if headlines else nothing_yet
    return [node("div", node("dt", title), node("dd", figure)) for title, figure in headlines]


def _figures(every: Figures, unaided: Figures) -> list[Node]:
    both = every, unaided
    return [
        _row(dialogs.PLAYED, _number(every.played), _NONE),
        _row(dialogs.WON, *(_number(each.won) for each in both)),
        _row(dialogs.RETRIES, _number(every.retries), _NONE),
        _row(dialogs.WIN_RATE, *(_percent(each.win_rate) for each in both)),
        _row(dialogs.STREAK, *(_number(each.streak) for each in both)),
        _row(dialogs.BEST_STREAK, *(_number(each.best_streak) for each in both)),
        _row(dialogs.BEST_TIME, *(_time(each.best_seconds) for each in both)),
        _row(dialogs.AVERAGE_TIME, *(_time(each.average_seconds) for each in both)),
        _row(dialogs.FEWEST_MOVES, *(_number(each.fewest_moves) for each in both)),
    ]


def _by_grade(statistics: Statistics) -> Page:
    results: defaultdict[str | None, list[Outcome]] = defaultdict(list)
    for result in statistics.results:
        results[statistics.grades.get(result.number)].append(result)
    rows = []
    for grade, title in names.GRADES.items():
        sums = figures(results[grade])
        cells = _number(sums.played), _percent(sums.win_rate), _time(sums.average_seconds)
        rows.append(_row(title, *cells))
    ungraded = len(results[None])
    return {
        "by-grade": {"children": rows},
        "ungraded": text(dialogs.UNGRADED(count=ungraded) if ungraded else None),
    }


def _bars(results: list[Outcome]) -> list[Node]:
    longest = max((result.seconds for result in results if result.won), default=0) or 1
    bars = []
    for result in results:
        words = dialogs.WON_BAR if result.won else dialogs.BAR
        outcome, time = OUTCOMES[result.result], clock_time(result.seconds)
        title = words(deal=result.number, outcome=outcome, time=time)
        height = 0.3 + 0.7 * result.seconds / longest if result.won else 0.14
        bars.append(node("i", class_=result.result, title=title, style=f"height:{height:.0%}"))
    return bars


def _chart_in_words(results: list[Outcome]) -> Message:
    counts = Counter(result.result for result in results).items()
    tallies = (dialogs.SUMMARY(number=count, outcome=OUTCOMES[name]) for name, count in counts)
    return dialogs.CHART(tallies=LIST.join(tallies))


def _row(title: Message, *cells: Message | str) -> Node:
    return node("tr", node("th", title, scope="row"), *(node("td", cell) for cell in cells))


def _number(value: int | None) -> Message | str:
    return _NONE if value is None else NUMBER(value=value)


def _percent(share: float | None) -> Message | str:
    return _NONE if share is None else PERCENT(value=share)


def _time(seconds: int | None) -> str:
    return _NONE if seconds is None else clock_time(seconds)
