"""The table and its moves as messages, for a screen reader."""

from ..cards import a_rank, below, rank_noun
from ..moves import DRAW, REDEAL, Move
from ..piles import FOUNDATIONS, RESERVE, STOCK, TABLEAU, WASTE, pile_noun
from ..player.days import day_of
from ..player.records.save import Save
from ..position import Position
from ..rules import Rules
from ..score import MOST_STARS, Score
from ..solver.reasons import called
from ..wording import Message, names, speech, wins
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


def label(save: Save) -> Message | None:
    if day := day_of(save.deal, Rules.parse(save.rules)):
        return names.DAILY(day=day)
    return names.GUIDE if save.is_guide else names.GRADES.get(save.grade)


def this_pass(position: Position) -> Message:
    return speech.LAST_PASS if position.redealt else speech.FIRST_PASS


def pile_label(position: Position, name: str) -> Message:
    """A pile's spoken name, with its top card and its count."""
    cards, pile = position.pile(name), names.PILE_TITLES[name[0]](number=name[1:])
    size = names.CARD_COUNT(count=len(cards)) if cards else speech.EMPTY
    if name == STOCK:
        offer = STOCK_OFFERS[position.stock_move]
        return speech.STOCK(pile=pile, size=size, this_pass=this_pass(position), offer=offer)
    if not cards and name in FOUNDATIONS:
        return speech.EMPTY_FOUNDATION(pile=pile, a_rank=a_rank(position.base))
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


def doing(position: Position, move: Move) -> Message:
    """A move as part of a sentence: "moving the 7 of hearts onto the 8 of hearts"."""
    if move in (DRAW, REDEAL):
        return speech.DRAWING if move == DRAW else speech.REDEALING
    card, pile = called(position, position.lifted(move)), position.pile(move.target)
    if move.target in FOUNDATIONS:
        return speech.PLAYING_UP(card=card)
    if not pile:
        return speech.FILLING(card=card)
    words = speech.MOVING_RUN if move.count > 1 else speech.MOVING
    return words(card=card, onto=called(position, pile[-1]))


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
