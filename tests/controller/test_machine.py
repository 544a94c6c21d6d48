"""Every command in every activity, with late answers, reloads and a second tab."""

from functools import cache, partial
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from american_toad import solver
from american_toad.controller.commands import backups, demo, links, moving, page, replays
from american_toad.controller.dispatch import ACTIVITIES
from american_toad.controller.state import Advice, Demo, Playing, Replaying
from american_toad.controller.worker import jobs
from american_toad.controller.worker.client import SolverClient
from american_toad.player.records.attempt import Attempt
from american_toad.player.statistics import results_in
from american_toad.wording import english
from tests.controller.arguments import COMMANDS, arguments, some_links
from tests.controller.fakes import Browser
from tests.games import about_to_finish
from tests.player.fakes import file_of, restore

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
        assert english(replays.caption(state))
    assert state.analysis.position is state.game.position
    assert bool(state.analysis.ending) == (state.status != "playing")
    assert all(tab.spoken)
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
        self.results = {}

    def act(self, tab, action):
        """Note what the action played. In a replay it may play nothing."""
        state = tab.state
        active, line, replay = state.active, str(state.game), state.replay
        aided = active.aided
        action()
        has_played = state.active is active and str(state.game) != line
        if has_played and not state.puzzle:
            self.lines = self.lines - {line} | {str(state.game)}
        if replay and state.replay:
            assert (state.active, str(state.game), active.aided) == (active, line, aided)
        tab.clock.wait(0)
        if has_played and (puzzle := state.puzzle):
            stored = state.player.store.find(Attempt, rules=state.game.rules, number=puzzle.number)
            assert stored.moves == ".".join(state.game.line[state.game.floor :])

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
        before = self.tabs[tab].state
        self.tabs[tab] = self.tabs[tab].reload()
        # An embed reloads at its own link. A puzzle that was opened in it gives way to the deal.
        is_left = self.tabs[tab].embed and before.puzzle and before.poster.link.puzzle is None
        expected = before.player.active.game if is_left else before.game
        assert str(self.tabs[tab].state.game) == str(expected)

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
    def no_result_is_lost(self):
        now = {result[:2]: result for result in results_in(self.tabs[0].state.player.store)}
        assert all(now[key].merged(result) == now[key] for key, result in self.results.items())
        self.results = now
        for state in (tab.state for tab in self.tabs):
            if state.status == "won" and state.active.save.counts:
                assert now[str(state.game.deal), str(state.game.rules)].won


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


@pytest.mark.parametrize(("machine", "runs"), [(TwoTabs, 60), (WithBackups, 25)])
def test_two_tabs(machine, runs):
    run_state_machine_as_test(machine, settings=settings(max_examples=runs, stateful_step_count=40))
