"""What is on the table, what is being done with it, and what has been asked about it."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ..game import Game, Status
from ..links import Link
from ..moves import Move
from ..piles import PILES, RESERVE, STOCK, WASTE
from ..player.active_game import ActiveGame
from ..player.days import Streak
from ..player.player import Player
from ..player.puzzle import Puzzle
from ..player.records.outcome import Help, Outcome
from ..player.records.save import Save
from ..player.records.settings import Settings
from ..position import Position
from ..rules import CLASSIC, Rules
from ..solver import Grade, Review, Verdict
from ..solver.mistakes import Mistake
from ..solver.obvious import useful_moves
from ..wording import Message
from .backup_state import BackupState

LINK_ALERT = "link"  # the topic of the alert about a link that cannot be opened
_DURATION_SCALES = {"slow": 1.6, "normal": 1, "fast": 0.5, "off": 0}


@dataclass(frozen=True)
class Playing:
    pass


@dataclass(frozen=True)
class Demo:
    """Show me: `moves` win from `position`."""

    position: Position
    moves: tuple[Move, ...]
    paused: bool = False


@dataclass(frozen=True)
class Replaying:
    """`game` is a copy, of any game, and stands at the move that is being looked at."""

    game: Game
    length: int
    summary: Message
    review: Review | None = None

    @property
    def opening(self) -> int:
        return (self.review and self.review.last_winnable) or self.game.floor

    @property
    def is_at_summary(self) -> bool:
        """Whether the table shows what the summary speaks of."""
        return self.game.move_count - self.opening in (0, 1)


Activity = Playing | Demo | Replaying


class Thinking(NamedTuple):
    """A question that the solver has yet to answer. It shows only once it is `slow`."""

    position: Position
    text: Message
    slow: bool = False


class Advice(NamedTuple):
    position: Position
    title: Message | None
    text: Message
    offer: str  # the button beside it: play, more, show or review
    move: Move | None = None
    help: Help = Help.NONE


class Win(NamedTuple):
    achievements: Message
    to_share: Message  # a few lines that give nothing away
    link: str


@dataclass
class Analysis:
    """What is known about one position of the active game."""

    active: ActiveGame
    position: Position
    ending: Message | None = None  # why the game is lost, or how it was won
    finishing: list[Move] | None = None
    stuck: Message | None = None
    verdict: Verdict | None = None
    win: Win | None = None
    celebrating: bool = False


@dataclass
class Today:
    day: date
    rules: Rules
    grade: Grade | None = None
    deal_won: bool = False
    puzzle_grade: Grade | None = None
    puzzle_solved: bool = False


class Statistics(NamedTuple):
    """What the open dialog shows of the outcomes."""

    rules: Rules
    revision: int
    results: list[Outcome]  # oldest first, and without the deal in play while it is undecided
    deals: dict[str, Outcome]  # by number
    puzzles: dict[str, Outcome]
    days: set[date]  # that have counted
    streak: Streak
    grades: dict[str, str]  # by deal, as far as they are known


class Held(NamedTuple):
    pile: str
    cards: int
    targets: tuple[str, ...]


class Tip(NamedTuple):
    number: int
    moves: int = 0  # made since the tips began


class Address(NamedTuple):
    """The fragment in the address, and how many moves it holds."""

    text: str
    moves: int = 0


@dataclass
class Poster:
    """What an embed's link opened, which its poster will speak of at the next visit."""

    link: Link
    named: Link  # the same, with numbers in place of `daily`
    day: date
    summary: str = ""  # as last stored


class Previewed(NamedTuple):
    """The game and position that the page painted before Python ran."""

    active: ActiveGame
    position: Position


@dataclass
class State:
    player: Player
    activity: Activity = field(default_factory=Playing)
    question: Thinking | Advice | None = None  # to the solver
    analysis: Analysis | None = None
    held: Held | None = None  # the cards that are picked up
    tip: Tip | None = None
    address: Address | None = None
    poster: Poster | None = None
    previewed: Previewed | None = None
    dialog: str | None = None  # such as "menu"
    listed_rules: Rules = CLASSIC  # those that the dialog is about
    statistics: Statistics | None = None
    today: Today | None = None
    revision: int = 0  # counts the restores and removals, after which a dialog lists afresh
    notice: Message | None = None  # what the open dialog last said
    toast: Message | None = None
    previous_game: Save | None = None  # the deal that was left, until a move is made in this one
    peeking: bool = False  # at the cards underneath
    alerts: dict[str, Message] = field(default_factory=dict)  # by topic
    backup: BackupState = field(default_factory=BackupState)
    hidden: bool = False  # the tab or the embed is out of sight

    @property
    def active(self) -> ActiveGame:
        return self.player.active

    @property
    def puzzle(self) -> Puzzle | None:
        return self.active.puzzle

    @property
    def game(self) -> Game:
        """The game in play, which a replay hides."""
        return self.active.game

    @property
    def status(self) -> Status:
        return self.active.status

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def duration_scale(self) -> float:
        return _DURATION_SCALES[self.settings.speed]

    @property
    def replay(self) -> Replaying | None:
        return self.activity if isinstance(self.activity, Replaying) else None

    @property
    def shown(self) -> Game:
        return self.replay.game if self.replay else self.game

    @property
    def shown_puzzle(self) -> Puzzle | None:
        """A replay that is no review is of some other game."""
        return None if self.replay and not self.replay.review else self.puzzle

    @property
    def open_piles(self) -> tuple[str, ...]:
        """Those whose cards are laid out to be seen."""
        if not self.peeking:
            return ()
        if not self.shown_puzzle:
            return (WASTE,)
        return tuple(name for name in (STOCK, WASTE, RESERVE) if self.shown.position.pile(name))

    @property
    def rules_on_offer(self) -> Rules:
        return self.listed_rules if self.dialog else self.game.rules

    @property
    def can_undo(self) -> bool:
        return self.shown.move_count > self.shown.floor

    @property
    def can_redo(self) -> bool:
        if replay := self.replay:
            return replay.game.move_count < replay.length
        return self.game.next_move is not None

    @property
    def clock_runs(self) -> bool:
        under_way = self.active.has_moved and not self.active.has_won and self.status != Status.LOST
        return under_way and not (self.replay or self.dialog or self.hidden)

    @property
    def pointed(self) -> Move | None:
        """The move that the arrow shows."""
        match self.activity:
            case _ if self.held:
                return None
            case Demo(_, moves):
                return moves[0]
            case Replaying(game, _, _, Review() as review) if (
                game.move_count == review.last_winnable and review.instead
            ):
                return review.instead
            case Replaying(game):
                return game.next_move if self.can_redo else None
        question = self.question
        return question.move if isinstance(question, Advice) and question.offer == "play" else None

    @property
    def playable(self) -> list[tuple[str, int]]:
        """The cards that the setting marks: each one's pile, and its place from the top."""
        is_playing = self.status is Status.PLAYING and not (self.replay or self.dialog)
        moves = (
            useful_moves(self.game.position) if self.settings.mark_playable and is_playing else []
        )
        return [(move.source, move.count) for move in moves]

    @property
    def marked(self) -> list[tuple[str, int]]:
        """A card that is singled out with no arrow: its pile, and its place from the top."""
        question, review = self.question, self.replay.review if self.replay else None
        if review and review.mistake and review.blunder is not None:
            return self._place_of_mistake(review.mistake, review.blunder)
        if isinstance(question, Advice) and question.move and question.offer == "more":
            return [(question.move.source, question.move.count)]
        return []

    def _place_of_mistake(self, mistake: Mistake, blunder: int) -> list[tuple[str, int]]:
        """The card that the losing move shut in, just before that move and just after it."""
        position = self.shown.position
        if self.shown.move_count not in (blunder, blunder + 1):
            return []
        key = self.game.positions[blunder + 1].pile(mistake.pile)[mistake.index].key
        return [
            (name, depth)
            for name in PILES
            for depth, card in enumerate(reversed(position.pile(name)), 1)
            if card.key == key
        ]
