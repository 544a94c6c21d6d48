"""The player's records as release 1.0 (6fe412f) keeps them, since a tab of it may still be open.

Only the imports differ from that release. Never change what these files do.
"""

from .player import Player
from .store import Store


def tab(profile, link=None, *, session=None):
    session = type(profile.storage)() if session is None else session
    store = Store(profile.storage, profile.reports.append)
    player = Player(store, Store(session, print), "", profile.now)
    player.session = session
    if link:
        player.open_link(link)
    else:
        player.resume()
    return player
