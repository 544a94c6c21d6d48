"""Taking an embed's game into its own tab.

On another site an embed has storage of its own, so the game's records travel in the link.
"""

import json
from urllib.parse import quote, unquote

from ...game import Game
from ...link_parts import MOST_MOVES
from ...player.records.attempt import Attempt
from ...player.records.day import Day, day_of
from ...player.records.result import Result
from ...player.records.save import Save
from ...player.records.schemas import SCHEMAS
from ...storage.parsing import parse_record
from ...storage.quarantine import digest
from ...storage.schema import Entry, Stored
from ...wording import embedding
from ..context import Context
from ..state import State
from . import moving

_MARK = "&own="
_LONGEST = 100 * MOST_MOVES
# So that a link which is passed on does not enter one player's result in another's statistics.
_FRESH_FOR = 60 * 60 * 1000


def pack(state: State) -> str:
    """The link that goes on with the game in play."""
    player, game, puzzle = state.player, state.game, state.puzzle
    records: list[Stored | None]
    if puzzle:
        link, begun, records = puzzle.link, puzzle.attempt.saved > 0, [puzzle.attempt]
    else:
        save, day = state.active.snapshot(), day_of(game.deal, game.rules)
        link, begun = save.game, save.begun
        records = [
            save,
            player.store.find(Result, deal=game.deal, rules=game.rules),
            player.store.find(Day, day=day),
        ]
    if not begun:
        return link
    payload = {
        player.store.key_of(record): SCHEMAS.of(type(record)).as_data(record)
        for record in records
        if record
    }
    text = json.dumps([player.now(), payload], separators=(",", ":"))
    return f"{link}{_MARK}{quote(text, safe=':,')}"


def unpack(context: Context, text: str) -> str:
    """Take in what a link carries, and return the link that is still to be followed."""
    link, _, payload = text.partition(_MARK)
    if not payload:
        return link
    try:
        entries = _entries(link, payload, context.clock.now())
    except ValueError:
        context.state.alerts["handoff"] = embedding.NOT_HANDED_OVER
        return link
    for record, unknown in entries:
        if isinstance(record, Save):
            record = record._replace(seat="")
        context.player.store.merge(record, unknown)
    saves = [record for record, _ in entries if isinstance(record, Save)]
    return "" if saves and _open_handed_over(context, saves[0]) else link


def _entries(link: str, payload: str, now: int) -> list[Entry]:
    """Raises unless the records are fresh, whole, and about the link's own game."""
    match parse_record(unquote(payload[:_LONGEST])):
        case [int(packed), dict(records)] if abs(now - packed) <= _FRESH_FOR:
            schemas = ((SCHEMAS.under(key), data) for key, data in records.items())
            entries = [schema.entry(data) for schema, data in schemas if schema]
            if all(_belongs(record, link) for record, _ in entries):
                return entries
    raise ValueError(link)


def _belongs(record: object, link: str) -> bool:
    if isinstance(record, Attempt):
        return link == f"puzzle={record.number or 'own'}&rules={record.rules}"
    game = Game.parse(link)
    match record:
        case Save():
            return record.game == link
        case Result():
            return (record.deal, record.rules) == (str(game.deal), str(game.rules))
        case Day():
            return record.day == str(day_of(game.deal, game.rules))
    return False


def _open_handed_over(context: Context, handed_over: Save) -> bool:
    """If this link was opened before, at whatever that game has become since."""
    link = digest(handed_over.game)

    def is_it(save: Save) -> bool:
        related = save.id_prefix == handed_over.id_prefix or save.link == link
        return related and save.counts == handed_over.counts and save.covers(handed_over)

    if active := context.player.saved_games.newest(is_it):
        context.player.open(active, link=link)
        moving.finish_if_due(context, active.game.position)
    return active is not None
