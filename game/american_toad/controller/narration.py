"""The table and its moves as messages, for a screen reader."""

from datetime import date
from functools import lru_cache

from ..cards import Pile, a_rank, below, rank_noun
from ..moves import DRAW, REDEAL, Move
from ..piles import FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE, pile_noun
from ..player.records.save import Save
from ..position import Position
from ..rules import Rules
from ..score import MOST_STARS, Score
from ..solver.content.daily import day_of
from ..solver.content.listed_deals import known_grade
from ..solver.grades import FAIR
from ..wording import Message, names, refusals, speech, wins
from ..wording.messages import LIST, SENTENCE, SENTENCES

STOCK_OFFERS = {DRAW: speech.DRAW, REDEAL: speech.REDEAL, None: speech.NO_REDEAL}
_MOVES_READ = 5


def clock_time(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def score(of: Score) -> Message:
    stars = wins.STARS(count=of.stars)
    return wins.IN_TIME(what=stars, time=clock_time(of.seconds)) if of.seconds else stars


def star_signs(stars: int) -> str:
    return ("\u2605" * stars).ljust(MOST_STARS, "\u2606")


def label(save: Save, today: date) -> Message | None:
    number, rules = int(save.deal), Rules.parse(save.rules)
    if day := day_of(number, rules, today):
        return names.DAILY(day=day)
    if save.is_guide:
        return names.GUIDE
    # Up to version 1.1, Hard and Expert meant something else.
    dealt_as = "" if save.grade in FAIR else save.grade
    return names.GRADES.get(known_grade(number, rules) or dealt_as)


def rules_broken(position: Position, refusal: Message) -> list[Message]:
    """None for a refusal that states its rule already."""
    piles = refusals.IN_COLORS if position.rules.colors else refusals.IN_SUIT
    if refusal.kind == refusals.NOWHERE.kind:
        spaces = [SENTENCE(text=refusals.SPACE)] if () in position.tableau else []
        return [piles, refusals.UP_IN_SUIT, *spaces]
    on_piles = refusals.TAKES_RED, refusals.TAKES_BLACK, refusals.TAKES_CARD
    if refusal.kind in (each.kind for each in on_piles):
        return [piles]
    on_foundations = refusals.NO_FOUNDATION, refusals.NONE_GOES_UP, refusals.NEEDS_CARD
    return [refusals.UP_IN_SUIT] if refusal.kind in (each.kind for each in on_foundations) else []


def this_pass(position: Position) -> Message:
    return speech.LAST_PASS if position.redealt else speech.FIRST_PASS


def pile_label(position: Position, name: str) -> Message:
    """A pile's spoken name, with its top card and its count."""
    if name != STOCK:
        return _label_of(name, position.pile(name), position.base)
    size = names.CARD_COUNT(count=len(position.stock)) if position.stock else speech.EMPTY
    pile, offer = names.PILE_TITLES[STOCK](number=""), STOCK_OFFERS[position.stock_move]
    return speech.STOCK(pile=pile, size=size, this_pass=this_pass(position), offer=offer)


@lru_cache(maxsize=64)  # a move changes few of the piles
def _label_of(name: str, cards: Pile, base: int) -> Message:
    pile, size = names.PILE_TITLES[name[0]](number=name[1:]), names.CARD_COUNT(count=len(cards))
    if not cards and name in FOUNDATIONS:
        return speech.EMPTY_FOUNDATION(pile=pile, a_rank=a_rank(base))
    if not cards:
        return speech.EMPTY_PILE(pile=pile)
    if name in FOUNDATIONS and len(cards) == 13:
        return speech.COMPLETE(pile=pile, card=cards[-1].noun)
    if name in TABLEAU and len(cards) > 1:
        return speech.RUN_PILE(pile=pile, card=cards[-1].noun, size=size, first=cards[0].noun)
    return speech.PILE(pile=pile, card=cards[-1].noun, size=size)


def all_of(position: Position, name: str) -> Message:
    """Every card of a pile, whichever way up it lies."""
    pile, cards = pile_noun(name), LIST.join(card.noun for card in position.pile(name)[::-1])
    return speech.FROM_THE_TOP(pile=pile, cards=cards) if cards.parts else speech.EMPTIED(pile=pile)


def held(position: Position, source: str, count: int) -> Message:
    card = position.pile(source)[-count].noun
    return card if count == 1 else speech.RUN(count=count, card=card)


def to_play(position: Position, move: Move) -> Message:
    """A move that is yet to be played."""
    if move in (DRAW, REDEAL):
        return STOCK_OFFERS[move]
    cards = held(position, move.source, move.count)
    source, target = pile_noun(move.source), pile_noun(move.target)
    if move.target in TABLEAU and (pile := position.pile(move.target)):
        return speech.MOVE_ONTO(cards=cards, source=source, onto=pile[-1].noun, target=target)
    return speech.MOVE(cards=cards, source=source, target=target)


def played(position: Position, moves: list[Move]) -> Message:
    """Moves played from `position`, the first few with their effects."""
    sentences = []
    for move in moves[:_MOVES_READ]:
        after = position.after(move)
        sentences += _effects(position, move, after)
        position = after
    more = len(moves[_MOVES_READ:])
    return SENTENCES.join([*sentences, speech.MORE_MOVES(count=more) if more else None])


def basics(position: Position) -> Message:
    first, last = rank_noun(position.base), rank_noun(below(position.base))
    return speech.BASICS(first=first, last=last, count=position.home)


def table(position: Position) -> Message:
    started = [name for name in FOUNDATIONS if position.pile(name)]
    piles = (pile_label(position, name) for name in (STOCK, WASTE, RESERVE, *TABLEAU, *started))
    return SENTENCES.join([*(SENTENCE(text=pile) for pile in piles), basics(position)])


def legal_moves(position: Position) -> Message:
    """Empty piles are all alike, so only the first of them is offered for each card."""
    distinct: dict[object, Move] = {}
    for move in position.legal_moves():
        alike = move.target if position.pile(move.target) else move.target[0]
        distinct.setdefault((move.source, move.count, alike), move)
    if not distinct:
        return speech.NO_MOVE
    listed = [to_play(position, move) for move in distinct.values()]
    return SENTENCES.join(
        SENTENCE(text=text) for text in [names.MOVE_COUNT(count=len(listed)), *listed]
    )


def _effects(before: Position, move: Move, after: Position) -> list[Message]:
    if move == DRAW:
        drew = speech.DREW(card=after.waste[-1].noun)
        if after.stock:
            return [drew]
        return [drew, speech.STOCK_SPENT if after.redealt else speech.REDEAL_NEXT]
    if move == REDEAL:
        return [speech.REDEALT(count=len(after.stock), this_pass=this_pass(after))]
    cards = held(before, move.source, move.count)
    effects = [speech.MOVED(cards=cards, target=pile_noun(move.target))]
    source, left = pile_noun(move.source), after.pile(move.source)
    reserve_moved = len(after.reserve) < len(before.reserve)
    if move.source != RESERVE:
        shows = speech.REFILLED if reserve_moved else speech.SHOWS
        effects.append(
            shows(pile=source, card=left[-1].noun) if left else speech.EMPTIED(pile=source)
        )
    if reserve_moved and after.reserve:
        effects.append(speech.TURNED_UP(card=after.reserve[-1].noun))
    elif reserve_moved:
        effects.append(speech.EMPTIED(pile=pile_noun(RESERVE)))
    return effects
