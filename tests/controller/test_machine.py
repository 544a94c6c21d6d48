"""Every command in every activity, with late answers, reloads and a second tab."""

import json
import re
from datetime import timedelta
from functools import cache, partial
from itertools import count
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from american_toad import solver
from american_toad.controller import review_text
from american_toad.controller.commands import (
    backups,
    dealing,
    demo,
    dialogs,
    links,
    moving,
    page,
    puzzles,
    replays,
)
from american_toad.controller.dispatch import ACTIVITIES
from american_toad.controller.reactions.statistics import statistics_of
from american_toad.controller.replaying import Replaying
from american_toad.controller.state import Advice, Demo, Playing
from american_toad.controller.worker import jobs
from american_toad.controller.worker.client import SolverClient
from american_toad.links import Link
from american_toad.player.days import is_todays
from american_toad.presenter.screen import Screen
from american_toad.solver import FIRST_DAY
from american_toad.solver.content.games import numbered
from american_toad.wording import Language, english
from tests.controller.arguments import COMMANDS, arguments, some_links
from tests.controller.fakes import Browser
from tests.games import about_to_finish
from tests.marks import slow
from tests.player.fakes import file_of, restore
from tests.presenter.templates import check_against_the_templates

TABS = st.sampled_from([0, 0, 1])
LATER_RECORDS = {"medal:1": '{"version": 3}'}


@pytest.fixture(autouse=True)
def quick_and_watched(monkeypatch):
    """Small budgets, and a check that each answer reaches the game that it was asked about."""
    for name in ("judging", "hinting", "reviewing"):
        monkeypatch.setattr(solver, name, partial(getattr(solver, name), nodes=600))
    ask = SolverClient.ask

    def watched(self, job, then):
        def answered(answer):
            assert job[0] in ("find", "grade") or job == jobs.about(
                job[0], self._worker.tab.state.game
            )
            then(answer)

        return ask(self, job, answered)

    monkeypatch.setattr(SolverClient, "ask", watched)


def check_what_is_shown(tab):
    state = tab.state
    position = state.shown.position
    assert state.pointed is None or position.objection(state.pointed) is None
    if state.held:
        assert not state.replay and state.held.cards <= len(position.pile(state.held.pile))
    if isinstance(state.question, Advice):
        assert state.question.position is position
    if state.replay:
        assert english(review_text.caption(state.replay))
    assert state.analysis.position is state.game.position
    assert bool(state.analysis.ending) == (state.status != "playing")
    assert all(tab.spoken)
    check_against_the_templates(json.loads(Screen(Language()).update(state, tab.effects)))
    tab.effects.clear()


def enter(tab, activity):
    if activity is Demo:
        tab.do(demo.show)
    elif activity is Replaying:
        tab.do(replays.watch, tab.state.player.saved_games.saves()[-1]).do(replays.step, 1)


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_every_command_runs_twice_in_every_activity(activity):
    for seed, command in enumerate(COMMANDS):
        browser = Browser()
        browser.tab("deal=2").play("draw", "draw")
        tab = browser.tab("deal=1").play("draw")
        enter(tab, activity)
        assert isinstance(tab.state.activity, activity)
        for _ in range(2):
            tab.do(command, *arguments(command, tab, Random(seed).choice))
            check_what_is_shown(tab)


class TwoTabs(RuleBasedStateMachine):
    @initialize(link=st.sampled_from(["", "deal=1", "deal=2"]), embed=st.sampled_from(["", "post"]))
    def open_tabs(self, link, embed):
        self.browser = Browser()
        self.browser.storage.update(nearly_won())
        self.tabs = [self.browser.tab(), self.browser.tab(link, embed=embed)]
        self.lines = set()  # the games as they were last played
        self.outcomes = {}
        self.has_moved_on = False  # to another day, so that a daily link opens another game

    def act(self, tab, action):
        """Note what the action played. In a replay it may play nothing."""
        state = tab.state
        active, line, replay = state.active, state.active.snapshot().game, state.replay
        aided = active.latest.aided
        action()
        has_played = state.active is active and active.snapshot().game != line
        if has_played and not (active.has_won and state.status != "won"):
            self.lines = self.lines - {line} | {active.snapshot().game}
        if replay and state.replay:
            assert (state.active, active.snapshot().game, active.latest.aided) == (
                active,
                line,
                aided,
            )
        tab.clock.wait(0)

    @rule(tab=TABS, command=st.sampled_from(COMMANDS), rng=st.randoms(use_true_random=True))
    def command(self, tab, command, rng):
        tab = self.tabs[tab]
        if tab.embed and command is links.follow:
            return  # its link is its host's
        self.act(tab, partial(tab.controller.do, command, *arguments(command, tab, rng.choice)))

    @rule(tab=TABS, rng=st.randoms(use_true_random=True))
    def move(self, tab, rng):
        self.command(tab, moving.send, rng)

    @rule(tab=TABS, activity=st.sampled_from([Demo, Replaying]))
    def enter(self, tab, activity):
        if isinstance(self.tabs[tab].state.activity, Playing):
            self.act(self.tabs[tab], partial(enter, self.tabs[tab], activity))

    @rule(tab=TABS, seconds=st.sampled_from([0, 0.5, 2]), stalled=st.booleans(), late=st.booleans())
    def time_passes(self, tab, seconds, stalled, late):
        tab = self.tabs[tab]
        tab.worker.stalled, tab.worker.late = stalled, late
        self.act(tab, partial(tab.wait, seconds))

    @rule(tab=TABS)
    def reload(self, tab):
        before, shown = self.tabs[tab].state, told(self.tabs[tab])
        self.tabs[tab] = self.tabs[tab].reload()
        address = self.tabs[tab].state.address
        link = Link.parse(address.text) if address and not self.tabs[tab].state.alerts else Link()
        is_daily = is_todays(numbered(link, self.browser.today), self.browser.today)
        if not (is_daily and self.has_moved_on):
            assert str(self.tabs[tab].state.game) == str(before.game)
            assert told(self.tabs[tab]) == shown

    @rule(days=st.sampled_from([1, 1, 2, 365, -365, -1]))
    def days_pass_or_the_clock_is_changed(self, days):
        if self.browser.today + timedelta(days) > FIRST_DAY:
            self.browser.next_day(days)
            self.browser.moments = count(next(self.browser.moments) + days * 86_400_000, 1000)
            self.has_moved_on = True

    @rule(tab=TABS, command=st.sampled_from([dealing.daily, puzzles.todays, puzzles.next_puzzle]))
    def open_and_win(self, tab, command):
        """In its own time, the day counts."""
        tab = self.tabs[tab].do(page.back_to_play).do(dialogs.close).do(command)
        self.act(tab, partial(tab.controller.do, _win))
        if tab.state.status == "won" and command is not puzzles.next_puzzle:
            today = tab.do(dialogs.show, "today").do(dialogs.close).state.today
            assert today.deal_won if command is dealing.daily else today.puzzle_solved
            assert self.browser.today in statistics_of(tab.state.player, today.rules).days

    @rule(tab=TABS, rng=st.randoms(use_true_random=True))
    def close_and_open_another(self, tab, rng):
        self.tabs[tab].close()
        self.tabs[tab] = self.browser.tab(rng.choice(some_links()))

    @invariant()
    def advice_is_about_what_is_shown(self):
        for tab in self.tabs:
            check_what_is_shown(tab)

    @invariant()
    def no_game_is_lost(self):
        assert self.lines <= {save.game for save in self.tabs[0].state.player.saved_games.saves()}

    @invariant()
    def no_outcome_is_lost(self):
        now = {play[:4]: play for play in self.tabs[0].state.player.outcomes.every()}
        assert all(now[key].merged(play) == now[key] for key, play in self.outcomes.items())
        self.outcomes = now

    @invariant()
    def what_is_shown_agrees_with_the_outcomes(self):
        for state in (tab.state for tab in self.tabs):
            days = {play.daily for play in self.tabs[0].state.player.outcomes.every() if play.won}
            if state.today.deal_won or state.today.puzzle_solved:
                assert str(state.today.day) in days
            if state.status == "won" and state.active.save.counts and state.analysis.win:
                win = state.player.outcomes.of(state.active.save)
                text = english(state.analysis.win.to_share)
                assert win.won and win.moves == state.game.move_count - state.game.floor
                assert ("solution shown" in text) == win.was_shown
                assert win.result == "unaided" or "No help · First" not in text
                assert text.count("★") == (0 if state.puzzle else win.stars)
                assert win.daily or "Daily streak" not in text


def _win(context):
    if context.state.status == "playing":
        for move in solver.solve(context.state.game.position, nodes=20_000).moves:
            context.state.active.play(move)


def told(tab):
    """What is said of the player's record. The streak on a win's card is as of its drawing."""
    tab.clock.wait(0)
    state, win = tab.state, tab.state.analysis.win
    card = win and re.sub(r"( · |\n)?Daily streak.*", "", english(win.achievements))
    ending = english(state.analysis.ending) if win else None
    return statistics_of(state.player, state.game.rules)[2:8], card, ending


class WithBackups(TwoTabs):
    """Backups are made and restored, and storage fills up, beside a later release's records."""

    @initialize(link=st.sampled_from(["", "deal=1", "deal=2"]))
    def open_tabs(self, link):
        super().open_tabs(link, "")
        self.browser.storage.update(LATER_RECORDS)
        self.files = [file_of(self.tabs[0].state.player)]

    @rule(tab=TABS)
    def back_up(self, tab):
        self.files.append(file_of(self.tabs[tab].state.player))

    @rule(rng=st.randoms(use_true_random=True))
    def restore_twice(self, rng):
        tab, file = self.tabs[0], rng.choice(self.files)
        self.act(tab, partial(tab.controller.do, backups.restore, file))
        before = dict(self.browser.storage)
        assert not any(restore(tab.state.player, file))
        assert self.browser.storage == before

    @rule(rng=st.randoms(use_true_random=True))
    def move_while_storage_is_full(self, rng):
        self.browser.storage.full = True
        self.move(0, rng)
        self.browser.storage.full = False
        self.move(1, rng)
        self.tabs[0].do(page.set_hidden, False)
        assert not self.tabs[0].state.player.store.unsaved

    @invariant()
    def no_game_is_lost(self):
        """A merge keeps one copy of a line of play, so a game may have gone further."""
        saves = self.tabs[0].state.player.saved_games.saves()
        kept = [_steps(f"{save.game}.{save.undone}") for save in saves]
        for steps in map(_steps, self.lines):
            assert any(other[: len(steps)] == steps for other in kept)

    @invariant()
    def nothing_is_quarantined_or_dropped(self):
        assert not self.browser.storage.items("aside:")
        assert LATER_RECORDS.items() <= self.browser.storage.items("").items()


def _steps(line):
    return line.replace("&moves=", ".").split(".")


@cache
def nearly_won():
    """Storage with a game that counts, one move from its end."""
    browser = Browser()
    browser.tab("deal=1").play(*about_to_finish()[0].moves).close()
    return browser.storage


@pytest.mark.parametrize(
    ("machine", "runs"),
    [(TwoTabs, 20), (WithBackups, 15), *slow((TwoTabs, 100), (WithBackups, 40))],
)
def test_two_tabs(machine, runs):
    # Shrinking a failure would take many minutes.
    limits = settings(max_examples=runs, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=limits)
