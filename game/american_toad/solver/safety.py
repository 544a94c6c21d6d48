"""The foundation moves that cannot spoil a win, whatever the hidden cards are."""

from .model.move_generator import MoveGenerator


def is_spare(card: int, wanted: bytes, movegen: MoveGenerator) -> bool:
    """Whether no card still out could lie on this one, or want its place on the foundation."""
    if any(other < card and other % 4 == card % 4 for other in wanted):
        return False
    return not any(
        other <= child and other % 4 == child % 4
        for child in movegen.children[card]
        for other in wanted
    )


def is_safe(card: int, wanted: bytes, movegen: MoveGenerator) -> bool:
    """Whether a card that a foundation wants may as well go there now.

    Take any win that plays a spare card up later. Until then nothing lies on the card, and its
    foundation takes nothing, since its twin has the other. So play it up first and copy the win,
    leaving out the moves and draws of that card alone. A run that it ended moves without it,
    and the stock and waste keep their order. If it was a whole pile, the copy is one reserve
    card ahead: that card waits in the pile, and leaves it when the win plays it from the
    reserve, which draws in the next; with no reserve the pile is a space that is left alone.

    Take-backs break the argument: the card may hold a chain of cards taken back, down to a base
    card, and round the corner to one that is still out.
    """
    return not movegen.rules.takeback and is_spare(card, wanted, movegen)
