import json

import pytest

from american_toad import Move, Rules
from american_toad.links import Link
from american_toad.player.clocks import Stopwatch
from american_toad.player.player import Player
from american_toad.player.records.outcome import Help
from american_toad.player.records.save import Save
from american_toad.storage import store
from tests.games import on_the_way_to_a_win
from tests.player.fakes import Profile, play, result_of, win


@pytest.fixture
def profile():
    return Profile()


def moves(player):
    return " ".join(player.active.game.line)


def test_a_new_tab_resumes_the_game_with_its_history_and_clock(profile):
    player = profile.tab("deal=1")
    player.active.clock = Stopwatch(61_500)
    play(player, "r-t2", "draw", "draw")
    player.active.undo()
    player.save()
    active = profile.tab().active
    assert (active.game.line, active.game.undone) == (["r-t2", "draw"], ["draw"])
    assert (active.clock.milliseconds, active.latest.aided) == (61_500, True)


def test_the_clock_counts_only_while_it_runs_and_the_device_is_awake():
    now, clock = 0, Stopwatch(1000)
    for running, seconds in [
        (False, 4),
        (True, 2),
        (True, 3),
        (True, 600),
        (True, -3),
        (False, 3),
        (True, 1),
    ]:
        clock.tick(now, running=running)
        now += seconds
    clock.tick(now, running=False)
    assert clock.seconds == 7


def test_a_link_resumes_the_play_made_since(profile):
    player = profile.tab("deal=1&moves=draw")
    play(player, "r-t2")
    assert moves(profile.tab("deal=1&moves=draw", session=player.session)) == "draw r-t2"
    assert moves(profile.tab("DEAL=1&rules=classic&moves=draw.")) == "draw r-t2"
    assert moves(profile.tab("deal=1")) == ""


@pytest.mark.parametrize("embed", ["", "post"])
@pytest.mark.parametrize("leave", [Player.restart, lambda player: player.active.undo(0)])
def test_a_position_link_never_gives_an_earlier_position(profile, embed, leave):
    player = profile.tab("deal=1&moves=draw", embed=embed)
    play(player, "r-t2")
    leave(player)
    player.save()
    for session in (player.session, None):
        again = profile.tab("deal=1&moves=draw", session=session, embed=embed)
        assert moves(again) in ("draw", "draw r-t2")


def test_a_link_to_a_deal_in_progress_resumes_it(profile):
    player = profile.tab("deal=2")
    player.open_game(Link(1, Rules()))
    play(player, "draw")
    player.open_link(Link.parse("deal=1"))
    play(player, "draw")
    assert moves(player) == moves(profile.tab("deal=1")) == "draw draw"
    play(profile.tab("deal=1", embed="post"), "r-t2")
    assert result_of(player, 1).result == "unfinished"


@pytest.mark.parametrize("link", [None, "deal=1", "deal=2"])
def test_an_idle_tab_changes_nothing_but_its_clock(profile, link):
    play(profile.tab("deal=1"), "draw")
    idle, busy = profile.tab(link), profile.tab("deal=1")
    busy.active.take_help(Help.MOVE)
    busy.save()
    busy.open_game(Link(3, Rules()))
    play(busy, "draw")
    before = [save._replace(clock=0) for save in busy.saved_games.saves()]
    idle.active.clock.milliseconds += 9000
    idle.save()
    reloaded = profile.tab(link, session=idle.session)
    reloaded.save()
    assert [save._replace(clock=0) for save in busy.saved_games.saves()] == before
    assert reloaded.active.clock.seconds == 9


def test_thinking_time_is_kept_but_does_not_make_a_game_the_latest(profile):
    first, second = profile.tab("deal=1"), profile.tab("deal=2")
    play(first, "draw")
    play(second, "draw")
    first.active.clock.milliseconds = 9000
    first.save()
    assert [(save.deal, save.clock) for save in first.saved_games.saves()] == [
        ("2", 0),
        ("1", 9000),
    ]


def test_help_taken_in_one_tab_counts_in_the_other(profile):
    first, second = profile.tab("deal=1"), profile.tab("deal=1")
    first.active.take_help(Help.MOVE)
    first.save()
    win(second)
    assert [save.aided for save in second.saved_games.saves()] == [True]
    assert result_of(second, 1).result == "won"


@pytest.mark.parametrize(
    "reopen",
    [
        lambda profile: profile.tab("deal=1"),
        lambda profile: profile.tab("deal=1", embed="post"),
        lambda profile: (tab := profile.tab()).play_again(Save(game="deal=1&rules=classic")) or tab,
    ],
)
def test_help_taken_before_the_first_move_is_not_forgotten(profile, reopen):
    player = profile.tab("deal=1")
    player.active.take_help(Help.MOVE)
    player.save()
    for deal in range(2, 30):
        player.open_game(Link(deal, Rules()))
    player.saved_games.prune()
    win(reopen(profile))
    assert result_of(player, 1).result == "won"


def test_a_link_to_a_game_already_won_starts_afresh_in_a_new_tab(profile):
    player = profile.tab("deal=1")
    win(player)
    assert profile.tab("deal=1", session=player.session).active.status == "won"
    assert moves(profile.tab("deal=1")) == ""


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.open_link(Link.parse("deal=2")),
        lambda player: player.open_game(Link(2, Rules())),
        lambda player: player.restart(),
    ],
)
def test_leaving_a_game_never_destroys_it(profile, leave):
    player = profile.tab("deal=1")
    play(player, "r-t2")
    leave(player)
    assert moves(player) == ""
    [left] = (save for save in player.saved_games.saves() if save.touched)
    player.put_on_table(player.load(left))
    assert moves(profile.tab()) == "r-t2"


def test_a_bad_link_changes_nothing(profile):
    player = profile.tab("deal=1")
    play(player, "draw")
    before = dict(profile.storage)
    with pytest.raises(ValueError, match="Move 1"):
        player.open_link(Link.parse("deal=2&moves=redeal"))
    assert (moves(player), dict(profile.storage)) == ("draw", before)


def test_two_tabs_on_one_game_part_ways(profile):
    first = profile.tab("deal=1")
    play(first, "draw")
    second = profile.tab()
    play(second, "r-t2")
    first.save()  # only its clock has changed
    assert len(first.saved_games.saves()) == 1
    assert moves(profile.tab(session=first.session)) == "draw"
    play(first, "draw")
    assert {" ".join(save.moves) for save in first.saved_games.saves()} == {
        "draw r-t2",
        "draw draw",
    }
    assert moves(profile.tab(session=second.session)) == "draw r-t2"


def test_each_embed_has_its_own_game_and_the_main_page_another(profile):
    play(profile.tab("deal=9"), "draw", "draw")
    play(profile.tab("deal=1", embed="upper"), "draw")
    play(profile.tab("deal=1", embed="lower"), "r-t2")
    assert moves(profile.tab("deal=1", embed="upper")) == "draw"
    assert moves(profile.tab("deal=1", embed="lower")) == "r-t2"
    assert moves(profile.tab("deal=2", embed="upper")) == ""
    assert moves(profile.tab()) == "draw draw"


def test_opening_an_embeds_game_in_a_tab_leaves_the_embed_its_copy(profile):
    play(profile.tab("deal=1", embed="post"), "draw")
    own_tab = profile.tab("deal=1&moves=draw")
    assert own_tab.active.save.counts
    play(own_tab, "draw")
    assert moves(profile.tab("deal=1", embed="post")) == "draw"


def damage(text, **changes):
    return json.dumps(json.loads(text) | changes)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: "[" * 100_000,
        lambda text: "null",
        lambda text: damage(text, clock="soon"),
        lambda text: damage(text, game="deal=1&rules=classic&moves=redeal"),
        lambda text: damage(text, game="<img src=x>"),
        lambda text: damage(text, kept="ZZ"),
    ],
)
def test_a_damaged_save_is_quarantined_and_reported_once(profile, spoil):
    play(profile.tab("deal=1"), "draw")
    [key] = profile.storage.items("game:")
    profile.storage[key] = spoiled = spoil(profile.storage[key])
    assert not profile.tab().has_game
    profile.tab("deal=1")
    assert profile.reports == [store.DAMAGED]
    assert list(profile.storage.items("aside:").values()) == [spoiled]


def test_data_from_a_newer_version_is_left_exactly_as_it_is(profile):
    player = profile.tab("deal=1")
    play(player, "draw")
    player.change_settings(felt="pond")
    newer = {key: damage(text, version=99) for key, text in profile.storage.items("").items()}
    profile.storage.update(newer)
    player = profile.tab("deal=1")
    player.change_settings(felt="clay")
    win(player)
    assert profile.reports == [store.NEWER]
    assert newer.items() <= profile.storage.items("").items()
    assert player.settings.felt == "clay"


def test_pruning_drops_untouched_deals_before_games_in_progress(profile):
    player = profile.tab("deal=1")
    play(player, "draw")
    for deal in range(2, 40):
        player.open_game(Link(deal, Rules()))
    player.saved_games.prune()
    kept = [save.deal for save in player.saved_games.saves()]
    assert len(kept) == 21
    assert (kept[0], kept[-1]) == ("39", "1")


@pytest.mark.parametrize(("status", "most"), [("playing", 200), ("lost", 50)])
def test_saved_games_keep_the_newest_200_unfinished_games_and_50_finished(profile, status, most):
    player = profile.stock(games=range(1, 204)).tab()
    for save in player.saved_games.saves():
        player.store.put(save._replace(status=status))
    player.saved_games.prune()
    assert [int(save.deal) for save in player.saved_games.saves()] == list(
        range(203, 203 - most, -1)
    )


def autoplayed(profile):
    """A game in which a move has just set off autoplay."""
    game = on_the_way_to_a_win(1, "classic", lambda position: position.home > 60)
    player = profile.tab(str(game))
    while True:
        before = player.active.game.move_count
        move = player.active.game.position.legal_moves()[0]
        if len(player.active.play(move, autoplay=True)) > 1:
            return player, before, move


def test_one_undo_takes_back_a_move_with_its_autoplay_even_after_a_reload(profile):
    player, before, _ = autoplayed(profile)
    player.save()
    active = profile.tab().active
    assert active.undo()
    assert active.game.move_count == before


def test_autoplay_does_not_snatch_back_what_was_undone(profile):
    player, _, move = autoplayed(profile)
    game = player.active.game
    home = game.position.home
    player.active.undo()
    player.save()
    player = profile.tab()
    assert player.active.play(move, autoplay=True) == [move]
    assert player.active.game.position.home < home


def test_a_card_taken_back_is_kept_until_the_player_plays_it_up(profile):
    def can_take_back(position):
        return any(move.source[0] == "f" for move in position.legal_moves())

    player = profile.tab(str(on_the_way_to_a_win(1, "alternating", can_take_back)))
    position = player.active.game.position
    move = next(move for move in position.legal_moves() if move.source[0] == "f")
    player.active.play(move, autoplay=True)
    assert player.active.kept == {position.pile(move.source)[-1]}
    player.active.play(Move(move.target, move.source))
    assert not player.active.kept


def test_an_attempt_given_up_before_a_win_does_not_come_back():
    profile = Profile()
    player = profile.tab("deal=1")
    play(player, "draw")
    player.restart()
    win(player)
    player.open_game(Link(1, Rules()))
    assert player.active.game.move_count == 0
    win(player)
    assert profile.tab("deal=1").active.game.move_count == 0


def test_restarts_push_no_other_game_out():
    player = Profile().stock(games=range(1, 201)).tab("deal=200")
    for _ in range(5):
        player.restart()
        play(player, "draw")
        player.active.lose()
    player.saved_games.prune()
    assert [int(save.deal) for save in player.saved_games.recent()] == [200] * 5 + [
        *range(200, 0, -1)
    ]


def test_a_games_earlier_plays_go_with_it(profile):
    player = profile.tab("deal=500")
    play(player, "draw")
    player.restart()
    play(player, "draw")
    profile.stock(games=range(1, 201), at=profile.now()).tab().saved_games.prune()
    assert "500" not in [save.deal for save in player.saved_games.saves()]


def test_a_win_is_a_first_try_though_the_tab_died_before_its_first_move_was_saved(profile):
    profile.tab("deal=1").active.play(Move.parse("draw"))
    win(player := profile.tab())
    assert result_of(player, 1).result == "unaided"


def test_a_deal_whose_save_is_gone_is_won_on_retry(profile):
    play(player := profile.tab("deal=1"), "draw")
    player.store.discard(player.active.save)
    win(profile.tab("deal=1"))
    assert result_of(player, 1).result == "retry"
