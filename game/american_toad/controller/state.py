"""What is on the table, what is being done with it, and what has been asked about it."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ..game import Game, Status
from ..moves import Move
from ..piles import RESERVE, STOCK, WASTE
from ..player.active_game import ActiveGame
from ..player.days import Streak
from ..player.player import Player
from ..player.puzzle import Puzzle
from ..player.records.outcome import Help, Outcome
from ..player.records.save import Save
from ..player.records.settings import Settings
from ..position import Position
from ..rules import CLASSIC, Rules
from ..score import Score
from ..solver import FIRST_DAY, Grade, Verdict
from ..solver.grades import FAIR
from ..solver.obvious import useful_moves
from ..wording import Message
from .backup_state import BackupState
from .cursor import Cursor
from .guide import Instruction, instruction_for
from .ports import Site
from .replaying import Replaying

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
    stars: int | None = None  # of a deal that was played from its start
    to_earn: tuple[Message, ...] = ()  # how to get each star that is lacking
    is_daily: bool = False
    leads_to_lesson: bool = False


@dataclass
class Analysis:
    """What is known about one position of the active game."""

    active: ActiveGame
    position: Position
    ending: Message | None = None  # why the game is lost, or how it was won
    finishing: list[Move] | None = None
    stuck: Message | None = None
    is_key_move: bool = False  # the move that led here
    verdict: Verdict | None = None
    win: Win | None = None
    celebrating: bool = False


@dataclass
class Today:
    day: date
    rules: Rules
    puzzle_grade: Grade
    grade: Grade | None = None  # of the deal, once it is known
    deal_won: bool = False
    puzzle_solved: bool = False
    deal_is_under_way: bool = False
    puzzle_is_under_way: bool = False
    revision: int = 0  # of the records, when they were last looked at


class Statistics(NamedTuple):
    """What the open dialog shows of the outcomes."""

    rules: Rules
    revision: int
    results: list[Outcome]  # oldest first, and without the deal in play while it is undecided
    deals: dict[str, Outcome]  # by number
    puzzles: dict[str, Outcome]
    days: dict[date, int]  # that have counted, and how many in a row each made
    streak: Streak
    stars: dict[str, int]  # by deal, the most that any play earned
    grades: dict[str, str]  # by deal, as far as they are known
    rules_played: set[str]


class Held(NamedTuple):
    pile: str
    cards: int
    targets: tuple[str, ...]


class Address(NamedTuple):
    """The fragment in the address, and how many moves it holds."""

    text: str
    moves: int = 0


@dataclass
class Poster:
    """What an embed's link opened, which its poster will speak of at the next visit."""

    text: str  # of the link
    is_daily: bool  # so tomorrow it opens another game
    day: date
    summary: str = ""  # as last stored


@dataclass
class State:
    player: Player
    site: Site = field(default_factory=Site)
    activity: Activity = field(default_factory=Playing)
    question: Thinking | Advice | None = None  # to the solver
    analysis: Analysis | None = None
    held: Held | None = None  # the cards that are picked up
    cursor: Cursor = field(default_factory=Cursor)  # the keyboard's
    guide: Instruction | None = None
    address: Address | None = None
    poster: Poster | None = None
    dialog: str | None = None  # such as "menu"
    listed_rules: Rules = CLASSIC  # those that the dialog is about
    form: dict[str, str] = field(default_factory=dict)  # the dialog's other fields, by name
    month: date = FIRST_DAY  # that the calendar shows
    recent: dict[str, Save] = field(default_factory=dict)  # the games listed, by id
    statistics: Statistics | None = None
    today: Today | None = None
    is_today_due: bool = False  # a finished game has been left until the next day
    friends_score: Score | None = None  # in the deal on the table
    revision: int = 0  # counts the times that the records may have changed
    notice: Message | None = None  # what the open dialog last said
    toast: Message | None = None
    toasts: int = 0  # how many there have been
    peeking: bool = False  # at the cards underneath, which a puzzle always shows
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
        return None if self.replay and not self.replay.is_review else self.puzzle

    @property
    def is_embed(self) -> bool:
        return bool(self.player.frame_names)

    @property
    def is_embeds_own(self) -> bool:
        """The game on the table is the one that an embed names, which leads to no other."""
        named = self.player.address.fresh
        return self.is_embed and named is not None and named.start == self.active.save.start

    @property
    def offers_new_game(self) -> bool:
        """An embed that names a game has no way back from another, so its guide offers none."""
        is_beside_it = self.is_embed and self.player.address.fresh and self.active.save.is_guide
        return not (self.is_embeds_own or is_beside_it)

    @property
    def is_finished(self) -> bool:
        """A puzzle that is lost may be tried again."""
        return self.status is Status.WON or (self.status is Status.LOST and not self.puzzle)

    @property
    def day(self) -> date:
        return self.today.day if self.today else FIRST_DAY

    @property
    def is_time_to_think(self) -> bool:
        """It is the last pass of a fair deal."""
        return self.active.grade in FAIR and self.game.position.redealt and not self.replay

    @property
    def has_rows(self) -> bool:
        """Whether the cards to come are laid out under the tableau, and stay there."""
        if self.status is Status.WON and not self.replay:
            return False
        is_refuting = self.replay and self.replay.refutation
        return bool(self.shown_puzzle or is_refuting or self.is_time_to_think)

    @property
    def open_piles(self) -> tuple[str, ...]:
        """Those whose cards are laid out to be seen."""
        position = self.shown.position
        if self.has_rows:  # one that can never fill again leaves its room to the tableau
            return tuple(row for row in self._rows if position.pile(row) or position.stock_move)
        if not self.peeking:
            return ()
        return (STOCK, WASTE) if position.redealt and position.stock else (WASTE,)

    @property
    def _rows(self) -> tuple[str, ...]:
        game = self.shown
        if self.shown_puzzle:  # by its start, so that no row comes and goes in play
            start = game.positions[game.floor]
            stock = (STOCK,) if start.stock or not start.redealt else ()
            reserve = (RESERVE,) if len(start.reserve) > 1 else ()
            return *stock, WASTE, *reserve
        if self.replay and self.replay.refutation:
            buried = self.replay.refutation.buried
            is_in_reserve = buried and game.furthest.find(buried)[0] == RESERVE
            return (WASTE, RESERVE) if is_in_reserve else (WASTE,)
        return STOCK, WASTE

    @property
    def previous_game(self) -> Save | None:
        """The unfinished game that Go back offers. A puzzle or the guide has its own button."""
        if self.puzzle or (self.guide and self.active.save.is_guide):
            return None
        previous = self.player.previous
        return previous if previous and previous.status != Status.WON else None

    def instruction(self) -> Instruction | None:
        """What the guide says of the game as it now stands, after what it said last."""
        if self.settings.tips_seen:
            return None
        came_with = self.address.moves if self.address else 0
        return instruction_for(self.active, came_with, self.guide)

    @property
    def taught(self) -> list[tuple[str, int]]:
        """The card that the guide asks for, while no other panel hides its words."""
        move = self.guide and self.guide.move
        is_in_view = self.activity == Playing() and not (self.question or self.peeking)
        return [(move.source, move.count)] if move and is_in_view else []

    @property
    def rules_on_offer(self) -> Rules:
        return self.listed_rules if self.dialog else self.game.rules

    @property
    def can_undo(self) -> bool:
        return self.shown.move_count > self.shown.floor

    @property
    def can_redo(self) -> bool:
        if replay := self.replay:
            return replay.next_move is not None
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
            case Replaying() as replay:
                return None if replay.refutation else replay.better_move or replay.next_move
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
        question = self.question
        if self.replay:
            return list(map(self.shown.position.find, self.replay.named_cards))
        if isinstance(question, Advice) and question.move and question.offer == "more":
            return [(question.move.source, question.move.count)]
        return []
