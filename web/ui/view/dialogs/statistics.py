"""Statistics for one rule set: figures and a chart."""

from collections import Counter

from american_toad.player.narration import clock_time
from american_toad.player.stats import Figures, Result, figures
from american_toad.wording import Message, records
from american_toad.wording.messages import LIST
from american_toad.wording.records import NUMBER, OUTCOMES, PERCENT

from ... import dom

_BARS = 30
_NONE = "\u2013"


def draw(results: list[Result]) -> None:
    every, unaided = _cells(figures(results)), _cells(figures(results, unaided=True))
    rows = []
    for (title, left), (_, right) in zip(every, unaided, strict=True):
        cells = left, _NONE if title in (records.PLAYED, records.RETRIES) else right
        heading = dom.make("th", title, scope="row")
        rows.append(dom.make("tr", heading, *(dom.make("td", cell) for cell in cells)))
    dom.by_id("figures").replaceChildren(*rows)
    _draw_chart(results[-_BARS:])


def _cells(sums: Figures) -> list[tuple[Message, Message | str]]:
    rate, best, fewest = sums.win_rate, sums.best_seconds, sums.fewest_moves
    return [
        (records.PLAYED, NUMBER(value=sums.played)),
        (records.WON, NUMBER(value=sums.won)),
        (records.RETRIES, NUMBER(value=sums.retries)),
        (records.WIN_RATE, _NONE if rate is None else PERCENT(value=rate)),
        (records.STREAK, NUMBER(value=sums.streak)),
        (records.BEST_STREAK, NUMBER(value=sums.best_streak)),
        (records.BEST_TIME, _NONE if best is None else clock_time(best)),
        (records.FEWEST_MOVES, _NONE if fewest is None else NUMBER(value=fewest)),
    ]


def _draw_chart(results: list[Result]) -> None:
    longest = max((result.seconds for result in results), default=0) or 1
    bars = []
    for result in results:
        title = (records.WON_BAR if result.won else records.BAR)(
            deal=result.deal, outcome=OUTCOMES[result.outcome], time=clock_time(result.seconds)
        )
        bars.append(dom.make("i", class_=result.outcome, title=title))
        bars[-1].style.height = f"{30 + 70 * result.seconds / longest if result.won else 14}%"
    tally = Counter(result.outcome for result in results).items()
    tallies = LIST.join(records.TALLY(count=count, outcome=OUTCOMES[name]) for name, count in tally)
    summary = records.CHART(tallies=tallies) if results else records.EMPTY_CHART
    dom.set_attribute("chart", "aria-label", summary)
    dom.by_id("chart").replaceChildren(*bars)
