"""The facts that are always in view, and the spoken name of each pile."""

from american_toad import Position
from american_toad.controller import State, narration
from american_toad.controller.state import Today
from american_toad.piles import PILES
from american_toad.wording import advice, names, play

from .. import dom
from . import facts
from .table import Table

_NONE = "\u2013"


def draw(state: State, table: Table) -> None:
    game, replay = state.shown, state.replay
    puzzle = state.shown_puzzle
    label = puzzle.difficulty if puzzle else narration.label(state.active.save)
    if replay:
        label = play.REVIEW if replay.is_review else play.REPLAY
    if dom.changed("facts", (game, game.move_count, game.position, label)):
        for name, text in facts.of_table(game, label, puzzle.title if puzzle else None).items():
            dom.set_text(name, text)
        _draw_slots(game.position, table)
    if dom.changed("which", (game.deal, game.rules, label)):
        dom.set_attribute("which", "class", facts.title_class(game, label, dom.say))
    dom.set_text("time", _NONE if replay else narration.clock_time(state.active.clock.seconds))
    verdict = "won" if game.position.won else state.analysis and state.analysis.verdict
    dom.set_text("verdict", _NONE if replay else advice.LIVE_VERDICTS.get(str(verdict), "…"))
    dom.show("todays-puzzle", not state.puzzle)
    dom.show("leave-puzzle", state.puzzle)
    if state.today:
        _draw_today(state.today)
    # Not `disabled`, which would drop the keyboard's focus.
    dom.set_attribute("undo", "aria-disabled", "false" if state.can_undo else "true")
    dom.set_attribute("redo", "aria-disabled", "false" if state.can_redo else "true")


def _draw_today(today: Today) -> None:
    dom.set_text("today-grade", names.GRADES.get(today.grade or ""))
    dom.show("streak-box", today.streak)
    dom.set_text("streak-days", str(today.streak))
    dom.show("today-won", today.deal_won)
    dom.set_text("puzzle-grade", names.GRADES.get(today.puzzle_grade or ""))
    dom.show("puzzle-solved", today.puzzle_solved)


def _draw_slots(position: Position, table: Table) -> None:
    common = position.base, position.redealt, position.stock_move, position.won
    for name, pile in zip(PILES, position.piles, strict=True):
        if dom.changed(name, (pile, common)):
            table.slots[name].ariaLabel = dom.say(narration.pile_label(position, name))
    for (name, attribute), value in facts.attributes(position).items():
        dom.set_attribute(name, attribute, value)
