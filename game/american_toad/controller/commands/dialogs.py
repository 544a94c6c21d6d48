"""Commands that open and close dialogs, and change their fields."""

from dataclasses import replace

from ...player.days import month_after, playable_days
from ...player.puzzle import puzzle_rules
from ...player.records.device import Device
from ...player.records.save import new_id
from ...rules import SWITCHES, Rules
from ...wording import Message
from ..context import Context
from ..state import State


def show(context: Context, name: str) -> None:
    state, player = context.state, context.player
    context.save()  # it may list the saved games
    state.dialog, state.notice = name, None
    state.form = _first_values(state)
    has_puzzles = name in ("puzzles", "embed")
    state.listed_rules = puzzle_rules(state.shown.rules) if has_puzzles else _players_rules(state)
    if name == "today":
        state.revision += 1  # moves have been made since, perhaps in another tab
        state.month = max(playable_days(context.clock.today())).replace(day=1)
    elif name == "recent":
        state.recent = {save.id: save for save in player.saved_games.recent()}
    elif name == "settings":
        state.backup.made = (player.store.find(Device) or Device()).backed_up


def close(context: Context) -> None:
    context.state.dialog = None


def pause_or_resume(context: Context) -> None:
    if context.state.dialog == "pause":
        close(context)
    else:
        show(context, "pause")


def change_field(context: Context, name: str, value: str | bool) -> None:
    state = context.state
    if state.dialog == "settings":
        choose_setting(context, name, value)
    elif name == "rules":
        state.listed_rules = Rules.parse(str(value))
    elif name in SWITCHES:
        state.listed_rules = replace(state.listed_rules, **{name: bool(value)})
    else:
        state.form[name] = str(value)


def choose_setting(context: Context, name: str, value: object) -> None:
    context.player.change_settings(**{name: value})
    if name == "sounds":
        context.sound("card")


def show_calendar(context: Context) -> None:
    """Or only the week again."""
    form = context.state.form
    form["calendar"] = "" if form.get("calendar") else "open"


def turn_month(context: Context, months: int) -> None:
    earliest, latest = playable_days(context.clock.today())
    if earliest <= (month := month_after(context.state.month, months)) <= latest:
        context.state.month = month


def notify(context: Context, text: Message) -> None:
    """Say in the open dialog how something went."""
    context.state.notice = text


def _players_rules(state: State) -> Rules:
    """A mix has no puzzles of its own, so during a puzzle it is found in the deal that waits."""
    if state.shown_puzzle and (deal := state.player.previous):
        rules = Rules.parse(deal.rules)
        if puzzle_rules(rules) == state.shown.rules:
            return rules
    return state.shown.rules


def _first_values(state: State) -> dict[str, str]:
    if state.dialog == "today":
        return {"deals": state.settings.deals, "number": "", "calendar": ""}
    if state.dialog == "embed":
        puzzle = state.shown_puzzle
        return {
            "game": "daily-puzzle",
            "embed-theme": "",
            "embed-felt": "",
            "deal": str(state.shown.deal or 1),
            "puzzle": str(puzzle.number if puzzle and puzzle.grade else 1),
            "name": f"american-toad-{new_id()}",
        }
    return {}
