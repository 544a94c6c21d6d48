"""Every command in every activity, with late answers, reloads and a second tab."""

from functools import cache, partial
from random import Random
from types import SimpleNamespace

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
from american_toad.controller import jobs, keeping, moving, page, replaying, showing
from american_toad.controller.commands import ACTIVITIES
from american_toad.controller.solver import Solver
from american_toad.controller.state import Advice, Playing, Replaying, Showing
from american_toad.player.attempts import Attempt
from american_toad.wording import english
from tests.controller.arguments import COMMANDS, arguments, links
from tests.controller.fakes import Browser
from tests.games import about_to_finish
from tests.player import release_1
from tests.player.fakes import file_of, play, restore
from tests.player.release_1 import backup as old_backup

TABS = st.sampled_from([0, 0, 1])
LATER_KINDS = {"medal:1": '{"version": 3}'}


@pytest.fixture(autouse=True)
def quick_and_watched(monkeypatch):
    """Small budgets, and a check that each answer reaches the game that it was asked about."""
    for name in ("judging", "hinting", "reviewing"):
        monkeypatch.setattr(solver, name, partial(getattr(solver, name), nodes=600))
    ask = Solver.ask

    def watched(self, job, then):
        def answered(answer):
            assert job[0] in ("find", "grade") or job == jobs.about(
                job[0], self._worker.tab.state.game
            )
            then(answer)

        return ask(self, job, answered)

    monkeypatch.setattr(Solver, "ask", watched)


def check_what_is_shown(tab):
    state = tab.state
    position = state.shown.position
    assert state.pointed is None or position.objection(state.pointed) is None
    if state.held:
        assert not state.replay and state.held.cards <= len(position.pile(state.held.pile))
    if isinstance(state.question, Advice):
        assert state.question.position is position
    if state.replay:
        assert english(replaying.caption(state))
    assert (state.outlook.position, state.outlook.status) == (state.game.position, state.status)
    assert all(tab.spoken)
    tab.news.clear()


def take_up(tab, activity):
    if activity is Showing:
        tab.do(showing.show)
    elif activity is Replaying:
        tab.do(replaying.watch, tab.state.player.shelf.saves()[-1]).do(replaying.step, 1)


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_every_command_runs_twice_in_every_activity(activity):
    for seed, command in enumerate(COMMANDS):
        browser = Browser()
        browser.tab("deal=2").play("draw", "draw")
        tab = browser.tab("deal=1").play("draw")
        take_up(tab, activity)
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
        sitting, line, replay = state.sitting, str(state.game), state.replay
        aided = sitting.aided
        action()
        has_played = state.sitting is sitting and str(state.game) != line
        if has_played and not state.puzzle:
            self.lines = self.lines - {line} | {str(state.game)}
        if replay and state.replay:
            assert (state.sitting, str(state.game), sitting.aided) == (sitting, line, aided)
        tab.clock.wait(0)
        if has_played and (puzzle := state.puzzle):
            stored = state.player.store.find(Attempt, rules=state.game.rules, number=puzzle.number)
            assert stored.moves == ".".join(state.game.record.moves[state.game.floor :])

    @rule(tab=TABS, command=st.sampled_from(COMMANDS), luck=st.randoms(use_true_random=True))
    def command(self, tab, command, luck):
        tab = self.tabs[tab]
        self.act(tab, partial(tab.controller.do, command, *arguments(command, tab, luck.choice)))

    @rule(tab=TABS, luck=st.randoms(use_true_random=True))
    def move(self, tab, luck):
        self.command(tab, moving.send, luck)

    @rule(tab=TABS, activity=st.sampled_from([Showing, Replaying]))
    def take_up(self, tab, activity):
        if isinstance(self.tabs[tab].state.activity, Playing):
            self.act(self.tabs[tab], partial(take_up, self.tabs[tab], activity))

    @rule(tab=TABS, seconds=st.sampled_from([0, 0.5, 2]), stalled=st.booleans(), late=st.booleans())
    def time_passes(self, tab, seconds, stalled, late):
        tab = self.tabs[tab]
        tab.worker.stalled, tab.worker.late = stalled, late
        self.act(tab, partial(tab.wait, seconds))

    @rule(tab=TABS)
    def reload(self, tab):
        before = self.tabs[tab].state
        self.tabs[tab] = self.tabs[tab].reload()
        if not self.tabs[tab].embed:
            assert str(self.tabs[tab].state.game) == str(before.game)

    @rule(tab=TABS, luck=st.randoms(use_true_random=True))
    def close_and_open_another(self, tab, luck):
        self.tabs[tab].close()
        self.tabs[tab] = self.browser.tab(luck.choice(links()))

    @invariant()
    def advice_is_about_what_is_shown(self):
        for tab in self.tabs:
            check_what_is_shown(tab)

    @invariant()
    def no_game_is_lost(self):
        assert self.lines <= {save.game for save in self.tabs[0].state.player.shelf.saves()}

    @invariant()
    def no_result_is_lost(self):
        now = {result[:2]: result for result in self.tabs[0].state.player.ledger.results()}
        assert all(now[key].merged(result) == now[key] for key, result in self.results.items())
        self.results = now
        for state in (tab.state for tab in self.tabs):
            if state.status == "won" and state.sitting.save.counts:
                assert now[str(state.game.deal), str(state.game.rules)].won


class OneTab(list):
    """Whichever tab a rule asks for, it is this one."""

    def __getitem__(self, _):
        return super().__getitem__(0)

    def __setitem__(self, _, tab):
        super().__setitem__(0, tab)


class BesideRelease1(TwoTabs):
    """The second tab is of release 1.0. Backups pass between them, and storage fills up."""

    @initialize(link=st.sampled_from(["", "deal=1", "deal=2"]))
    def open_tabs(self, link):
        self.browser = browser = Browser()
        browser.storage.update(nearly_won() | LATER_KINDS)
        self.tabs = OneTab([browser.tab()])
        self.profile = SimpleNamespace(
            storage=browser.storage, reports=[], now=lambda: next(browser.moments)
        )
        self.old = release_1.tab(self.profile, link)
        self.lines, self.results = set(), {}
        self.files = [file_of(self.tabs[0].state.player)]

    @rule(luck=st.randoms(use_true_random=True))
    def old_tab_plays(self, luck):
        game = self.old.sitting.game
        if moves := game.position.legal_moves():
            line = str(game)
            play(self.old, luck.choice(moves))
            self.lines = self.lines - {line} | {str(game)}

    @rule(link=st.sampled_from(["", "deal=1", "deal=2"]), felt=st.sampled_from(["pond", "clay"]))
    def old_tab_reloads(self, link, felt):
        self.old = release_1.tab(self.profile, link, session=self.old.session)
        self.old.choose(felt=felt)

    @rule(old=st.booleans())
    def back_up(self, old):
        file = old_backup.write(self.old).encode() if old else file_of(self.tabs[0].state.player)
        self.files.append(file)

    @rule(luck=st.randoms(use_true_random=True))
    def old_tab_restores(self, luck):
        old_backup.restore(self.old, luck.choice(self.files))

    @rule(luck=st.randoms(use_true_random=True))
    def restore_twice(self, luck):
        tab, file = self.tabs[0], luck.choice(self.files)
        self.act(tab, partial(tab.controller.do, keeping.restore, file))
        before = dict(self.browser.storage)
        assert not any(restore(tab.state.player, file))
        assert self.browser.storage == before

    @rule(luck=st.randoms(use_true_random=True))
    def move_while_storage_is_full(self, luck):
        self.browser.storage.full = True
        self.move(0, luck)
        self.browser.storage.full = False
        self.old_tab_plays(luck)
        self.tabs[0].do(page.set_hidden, False)
        assert not self.tabs[0].state.player.store.unsaved

    @invariant()
    def no_game_is_lost(self):
        """As the old tab sees it. A merge keeps one copy of a line, so a game may be on its way."""
        kept = [_steps(f"{save.game}.{save.undone}") for save in self.old.shelf.saves()]
        for steps in map(_steps, self.lines):
            assert any(other[: len(steps)] == steps for other in kept)

    @invariant()
    def the_old_tab_reads_everything(self):
        self.old.read_settings()
        assert self.old.ledger.results() == self.tabs[0].state.player.ledger.results()
        assert not self.profile.reports and not self.browser.storage.items("aside:")
        assert LATER_KINDS.items() <= self.browser.storage.items("").items()


def _steps(line):
    return line.replace("&moves=", ".").split(".")


@cache
def nearly_won():
    """Storage with a game that counts, one move from its end."""
    browser = Browser()
    browser.tab("deal=1").play(*about_to_finish()[0].moves).close()
    return browser.storage


@pytest.mark.parametrize(("machine", "runs"), [(TwoTabs, 60), (BesideRelease1, 25)])
def test_two_tabs(machine, runs):
    run_state_machine_as_test(machine, settings=settings(max_examples=runs, stateful_step_count=40))
