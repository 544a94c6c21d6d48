"""Taking an embed's game into its own tab.

On another site an embed has storage of its own, so the game's records travel in the link.
"""

import json
from urllib.parse import quote, unquote

from ..game import Game
from ..links import MOST_MOVES
from ..player.aside import digest
from ..player.attempts import Attempt
from ..player.days import Day, day_of
from ..player.formats import Entry, Stored
from ..player.kinds import as_data, key_of, kind_under
from ..player.parsing import parse_record
from ..player.saves import Save
from ..player.stats import Result
from ..wording import embedding
from . import moving
from .flow import Flow
from .state import State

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
        save, day = state.sitting.snapshot(), day_of(game.deal, game.rules)
        link, begun = save.game, save.begun
        records = [save, player.ledger.get(game.deal, game.rules), player.store.find(Day, day=day)]
    if not begun:
        return link
    luggage = {key_of(record): as_data(record) for record in records if record}
    text = json.dumps([player.now(), luggage], separators=(",", ":"))
    return f"{link}{_MARK}{quote(text, safe=':,')}"


def unpack(flow: Flow, text: str) -> str:
    """Take in what a link carries, and return the link that is still to be followed."""
    link, _, luggage = text.partition(_MARK)
    if not luggage:
        return link
    try:
        entries = _entries(link, luggage, flow.clock.now())
    except ValueError:
        flow.state.alerts["carried"] = embedding.NOT_CARRIED
        return link
    for record, unknown in entries:
        if isinstance(record, Save):
            record = record._replace(seat="")
        flow.player.store.enter(record, unknown)
    saves = [record for record, _ in entries if isinstance(record, Save)]
    return "" if saves and _sit_at(flow, saves[0]) else link


def _entries(link: str, luggage: str, now: int) -> list[Entry]:
    """Raises unless the records are fresh, whole, and about the link's own game."""
    match parse_record(unquote(luggage[:_LONGEST])):
        case [int(packed), dict(records)] if abs(now - packed) <= _FRESH_FOR:
            kinds = ((kind_under(key), data) for key, data in records.items())
            entries = [kind.entry(data) for kind, data in kinds if kind]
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


def _sit_at(flow: Flow, carried: Save) -> bool:
    """If this link was opened before, at whatever that game has become since."""
    link = digest(carried.game)

    def is_it(save: Save) -> bool:
        related = save.family == carried.family or save.link == link
        return related and save.counts == carried.counts and save.covers(carried)

    if sitting := flow.player.shelf.newest(is_it):
        flow.player.sit(sitting, link=link)
        moving.finish_if_due(flow, sitting.game.position)
    return sitting is not None
