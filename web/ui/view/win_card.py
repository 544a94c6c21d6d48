"""The card that announces a win."""

from american_toad import Status
from american_toad.controller import State, narration
from american_toad.controller.effects import Stagger
from american_toad.controller.state import Win
from american_toad.wording import puzzles, wins

from .. import dom

_RING = 2  # seconds in which the cards of a win form their ring, before the win card comes


def draw(state: State, stagger: Stagger) -> None:
    is_won = state.status is Status.WON and not state.replay
    dom.show("skip", is_won)
    dom.show("won", is_won)
    if dom.changed("celebration", is_won) and is_won:
        after = stagger.seconds + _RING * state.duration_scale
        for name in ("won", "skip"):
            dom.by_id(name).style.setProperty("--after", f"{after}s")
        dom.pass_focus(dom.by_id("piles"), dom.by_id("won"))  # the piles are about to fade
    if is_won and (analysis := state.analysis):
        win = analysis.win
        dom.set_text("won-title", puzzles.SOLVED if state.puzzle else wins.YOU_WON)
        dom.set_text("won-text", analysis.ending)
        dom.set_text("achievements", win and win.achievements)
        _draw_stars(win.stars if win else None)
        to_earn = win.to_earn if win else ()
        dom.show("to-earn", to_earn)
        if dom.changed("to earn", to_earn):
            dom.by_id("lacking").replaceChildren(*(dom.make("li", text) for text in to_earn))
        _draw_buttons(state, win)


def _draw_stars(stars: int | None) -> None:
    dom.show("stars", stars)
    dom.set_text("stars", narration.star_signs(stars or 0))
    dom.set_attribute("stars", "aria-label", wins.STARS(count=stars or 0))


def _draw_buttons(state: State, win: Win | None) -> None:
    puzzle = state.puzzle
    offers_puzzle = win and win.is_daily and state.today and not state.today.puzzle_solved
    dom.show("won-stats", not puzzle and not offers_puzzle)
    dom.show("won-leave", puzzle or state.previous_game)
    dom.set_attribute("won-leave", "data-do", "leave-puzzle" if puzzle else "go-back")
    dom.show("won-toad", puzzle or not state.previous_game)  # a fifth button takes its height
    dom.show("won-new", not puzzle)
    dom.set_attribute("won-new", "class", "" if offers_puzzle else "primary")
    dom.show("won-puzzle", offers_puzzle)
    dom.show("won-next", puzzle)
    is_lesson = win and win.leads_to_lesson
    dom.set_text("won-next", puzzles.NEXT_LESSON if is_lesson else puzzles.NEXT_PUZZLE)
