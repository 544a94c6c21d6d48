"""The ten cards that each daily deal shows at first, for static/js/preview/built.js."""

import json
from collections import defaultdict
from datetime import date, timedelta
from functools import cache
from itertools import count

from american_toad.cards import Suit
from american_toad.deals import deal
from american_toad.links import Link
from american_toad.piles import RESERVE, TABLEAU
from american_toad.presenter.view import View
from american_toad.rules import Rules
from american_toad.solver import FIRST_DAY, PUZZLE_RULES, daily_deal
from american_toad.solver.content.daily import FIRST_MONDAY, weekly_deals
from american_toad.wording import Message, names

from ..project import Files
from .previews import Said, as_json, noting, of_link

_FILES = 64  # an opening is in the one that its key leaves as the remainder
_PILES = ("f1", RESERVE, *TABLEAU)
_LEAD = (FIRST_MONDAY - FIRST_DAY).days  # before the weekly deals, which then go round


@cache
def files() -> tuple[Files, Said]:
    """Each opening is there twice: by the count of days from the first, and by its number."""
    sentences: Said = {}
    parts: defaultdict[int, dict[str, str]] = defaultdict(dict)
    made = {}
    for rules in PUZZLE_RULES:
        for day in range(_LEAD + len(weekly_deals(rules))):
            number = daily_deal(FIRST_DAY + timedelta(day), rules)
            position = deal(number, rules)
            opening = " ".join([str(number), *(str(position.pile(name)[-1]) for name in _PILES)])
            parts[day % _FILES][f"{rules} day {day}"] = opening
            parts[number % _FILES][f"{rules} {number}"] = opening
        forms = {suit: _form(rules, suit, sentences) for suit in Suit}
        made[f"opening-{rules}.json"] = as_json(forms)
    return made | {f"openings-{n}.json": as_json(part) for n, part in parts.items()}, sentences


def index() -> dict[str, object]:
    """Days are counted from 1970."""
    return {
        "files": _FILES,
        "piles": _PILES,
        "from": (FIRST_DAY - date(1970, 1, 1)).days,
        "lead": _LEAD,
        "round": len(weekly_deals(PUZZLE_RULES[0])),
    }


def _form(rules: Rules, suit: Suit, sentences: Said) -> View:
    """The preview of any deal with a base card of this suit, with placeholders for what differs."""
    number = next(n for n in count(1) if deal(n, rules).pile("f1")[0].suit == suit)
    plain = noting(sentences)

    def say(message: Message) -> str:
        return plain(names.DEAL(deal="{deal}") if message.kind == names.DEAL.kind else message)

    text = json.dumps(of_link(Link(number, rules), say))
    form: View = json.loads(text.replace(f"deal={number}&", "deal={deal}&"))
    table, page = form["view"]["table"], form["view"]["page"]
    for name in _PILES:
        table["piles"][name] |= {"up": f"{{{name}}}", "targets": []}
    for entries in page.values():
        if "data-base" in entries:
            entries["data-base"] = "{base}"
    page["base"]["text"], page["rules"]["text"] = "{base}", plain(rules.noun)
    return form | {"book": []}
