"""The facts that are always in view, and the spoken name of each pile."""

from american_toad import Position
from american_toad.controller import State, narration
from american_toad.controller.state import Today
from american_toad.piles import FOUNDATIONS, PILES, STOCK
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
        label = play.REVIEW if replay.review else play.REPLAY
    if dom.changed("facts", (game, game.move_count, game.position, label)):
        for name, text in facts.of_table(game, label, puzzle.title if puzzle else None).items():
            dom.set_text(name, text)
        _draw_slots(game.position, table)
    if dom.changed("which", (game.deal, game.rules, label)):
        is_long = len(dom.say(facts.title(game, label))) > 17 or game.deal > 10**12
        dom.by_id("which").classList.toggle("long", is_long)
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
    dom.show("today-won", today.deal_won)
    dom.set_text("puzzle-grade", names.GRADES.get(today.puzzle_grade or ""))
    dom.show("puzzle-solved", today.puzzle_solved)


def _draw_slots(position: Position, table: Table) -> None:
    common = position.base, position.redealt, position.stock_move, position.won
    for name, pile in zip(PILES, position.piles, strict=True):
        if not dom.changed(name, (pile, common)):
            continue
        table.slots[name].ariaLabel = dom.say(narration.pile_label(position, name))
        # At a win the last cards are still in the air.
        is_complete = name in FOUNDATIONS and len(pile) == 13 and not position.won
        if dom.changed(("complete", name), is_complete):
            table.slots[name].classList.toggle("complete", is_complete)
    if dom.changed("base", position.base):
        for name in FOUNDATIONS:
            table.slots[name].dataset.base = facts.base_letter(position)
    if dom.changed("stock", position.stock_move is None):
        icon = "#i-restart" if position.stock_move else "#i-close"
        dom.by_id("stock-icon").setAttribute("href", icon)
        table.slots[STOCK].classList.remove("back")
        table.slots[STOCK].classList.toggle("spent", position.stock_move is None)
