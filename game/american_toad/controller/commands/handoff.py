"""Taking an embed's game into its own tab.

On another site an embed has storage of its own, so the game's records travel in the link.
"""

import json
from urllib.parse import quote, unquote

from ...link_parts import MOST_MOVES
from ...player.records.outcome import Outcome
from ...player.records.save import Save
from ...player.records.schemas import SCHEMAS
from ...storage.parsing import parse_record
from ...storage.quarantine import digest
from ...storage.schema import Stored
from ...wording import embedding
from ..context import Context
from ..state import State

_MARK = "&own="
_LONGEST = 100 * MOST_MOVES
# So that a link which is passed on does not enter one player's result in another's statistics.
_FRESH_FOR = 60 * 60 * 1000


def pack(state: State) -> str:
    """The link that goes on with the game in play."""
    player, save = state.player, state.active.snapshot()
    if not (plays := player.outcomes.plays_of(save)) and not save.begun:
        return _link_of(save)
    records: list[Stored] = [save, *plays]
    payload = {player.store.key_of(each): SCHEMAS.of(type(each)).as_data(each) for each in records}
    text = json.dumps([player.clock.now(), payload], separators=(",", ":"))
    return f"{_link_of(save)}{_MARK}{quote(text, safe=':,')}"


def unpack(context: Context, text: str) -> tuple[str, Save | None]:
    """Take in what a link carries. Gives the bare link, and its game as far as it has come here."""
    link, _, payload = text.partition(_MARK)
    if not payload:
        return link, None
    try:
        save, outcomes = _records(link, payload, context.clock.now())
    except ValueError:
        context.state.alerts["handoff"] = embedding.NOT_HANDED_OVER
        return link, None
    context.save()
    # The embed may share this storage, and keeps its own copy. This one has the same id each time.
    save = context.player.saved_games.take_in(
        save._replace(id=digest(save.id), embed="", previous="")
    )
    for outcome in outcomes:
        context.player.store.merge(outcome)
    return link, save


def _link_of(save: Save) -> str:
    return save.game if save.kind == "deal" else save.start


def _records(link: str, payload: str, now: int) -> tuple[Save, list[Outcome]]:
    """Raises unless they are fresh, whole, and hold the link's own game. No other is taken in."""
    match parse_record(unquote(payload[:_LONGEST])):
        case [int(packed), dict(items)] if abs(now - packed) <= _FRESH_FOR:
            schemas = {key: SCHEMAS.under(key) for key in items}
            records = [schema.verified(items[key]) for key, schema in schemas.items() if schema]
        case _:
            raise ValueError(link)
    [save] = (record for record in records if isinstance(record, Save))
    game = save.outcome().game
    outcomes = [each for each in records if isinstance(each, Outcome) and each.game == game]
    if link != _link_of(save):
        raise ValueError(link)
    return save, outcomes
