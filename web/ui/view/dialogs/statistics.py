"""Statistics for one rule set: figures and a chart."""

from collections import Counter, defaultdict

from american_toad.controller.narration import clock_time
from american_toad.controller.state import Statistics
from american_toad.player.records.outcome import Outcome
from american_toad.player.statistics import Figures, figures
from american_toad.score import MOST_STARS
from american_toad.wording import Message, dialogs, names
from american_toad.wording.dialogs import NUMBER, OUTCOMES, PERCENT
from american_toad.wording.messages import LIST, Kind

from ... import dom

_BARS = 30
_HEADLINES = (
    *(dialogs.WON, dialogs.WIN_RATE, dialogs.BEST_TIME),
    *(dialogs.ALL_STARS, dialogs.PERFECT, dialogs.DAYS_IN_A_ROW),
)
_BY_GRADE = (dialogs.PLAYED, dialogs.WIN_RATE, dialogs.AVERAGE_TIME)
_NONE = "\u2013"


def draw(statistics: Statistics) -> None:
    results, grades, streak = statistics.results, statistics.grades, statistics.streak
    every, unaided = _cells(figures(results)), _cells(figures(results, unaided=True))
    stars = list(statistics.stars.values())
    others = {
        dialogs.ALL_STARS.kind: NUMBER(value=sum(stars)),
        dialogs.PERFECT.kind: NUMBER(value=stars.count(MOST_STARS)),
        dialogs.DAYS_IN_A_ROW.kind: NUMBER(value=streak.current),
    }
    dom.by_id("headlines").replaceChildren(
        *(_headline(title, (every | others)[title.kind]) for title in _HEADLINES)
    )
    unaided |= {dialogs.PLAYED.kind: _NONE, dialogs.RETRIES.kind: _NONE}
    dom.by_id("figures").replaceChildren(
        *(_row(Message(title), every[title], unaided[title]) for title in every)
    )
    by_grade: defaultdict[str | None, list[Outcome]] = defaultdict(list)
    for played in results:
        by_grade[grades.get(played.number)].append(played)
    rows = []
    for grade, title in names.GRADES.items():
        cells = _cells(figures(by_grade[grade]))
        rows.append(_row(title, *(cells[column.kind] for column in _BY_GRADE)))
    dom.by_id("by-grade").replaceChildren(*rows)
    left = len(by_grade[None])
    dom.set_text("ungraded", dialogs.UNGRADED(count=left) if left else None)
    _draw_chart(results[-_BARS:])


def _headline(title: Message, figure: Message | str) -> dom.Element:
    return dom.make("div", dom.make("dt", title), dom.make("dd", figure))


def _row(title: Message, *cells: Message | str) -> dom.Element:
    heading = dom.make("th", title, scope="row")
    return dom.make("tr", heading, *(dom.make("td", cell) for cell in cells))


def _cells(sums: Figures) -> dict[Kind, Message | str]:
    rate, fewest = sums.win_rate, sums.fewest_moves
    return {
        dialogs.PLAYED.kind: NUMBER(value=sums.played),
        dialogs.WON.kind: NUMBER(value=sums.won),
        dialogs.RETRIES.kind: NUMBER(value=sums.retries),
        dialogs.WIN_RATE.kind: _NONE if rate is None else PERCENT(value=rate),
        dialogs.STREAK.kind: NUMBER(value=sums.streak),
        dialogs.BEST_STREAK.kind: NUMBER(value=sums.best_streak),
        dialogs.BEST_TIME.kind: _time(sums.best_seconds),
        dialogs.AVERAGE_TIME.kind: _time(sums.average_seconds),
        dialogs.FEWEST_MOVES.kind: _NONE if fewest is None else NUMBER(value=fewest),
    }


def _time(seconds: int | None) -> str:
    return _NONE if seconds is None else clock_time(seconds)


def _draw_chart(results: list[Outcome]) -> None:
    longest = max((played.seconds for played in results if played.won), default=0) or 1
    bars = []
    for played in results:
        title = (dialogs.WON_BAR if played.won else dialogs.BAR)(
            deal=played.number, outcome=OUTCOMES[played.result], time=clock_time(played.seconds)
        )
        bars.append(dom.make("i", class_=played.result, title=title))
        bars[-1].style.height = f"{30 + 70 * played.seconds / longest if played.won else 14}%"
    counts = Counter(played.result for played in results).items()
    listed = LIST.join(
        dialogs.SUMMARY(number=count, outcome=OUTCOMES[name]) for name, count in counts
    )
    summary = dialogs.CHART(tallies=listed) if results else dialogs.EMPTY_CHART
    dom.set_attribute("chart", "aria-label", summary)
    dom.by_id("chart").replaceChildren(*bars)
