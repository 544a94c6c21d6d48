import pytest
from playwright.sync_api import expect

from american_toad import Game
from american_toad.controller.commands.taps import collect
from american_toad.solver import finishing_moves
from american_toad.tasks import run
from tests.browser.driver import PHONE, Fingers
from tests.games import careless, cleared, goes_up, on_the_way_to_a_win, played, stuck


@pytest.mark.slow
def test_a_classic_game_is_won_by_mouse(open_game):
    game = Game(11982, "classic")
    table = open_game(game, {"viewport": {"width": 800, "height": 600}})
    table.play_to_the_win(game, table.play)
    expect(table.find("#cards")).to_contain_class("celebration")


def test_each_kind_of_move_by_touch(open_game):
    table = open_game("", PHONE)
    fingers = Fingers(table.page)

    def touch(move):
        if "s" in (move.source, move.target):
            table.tap("s")
        else:
            fingers.drag(table.spot(move.source, move.count), table.spot(move.target))

    table.make_each_kind_of_move(24, "alternating", touch)


def test_the_facts_are_in_view_and_hidden_cards_give_nothing_away(open_game):
    table = open_game(f"deal={10**20}&rules=classic+runs&moves=draw", PHONE)
    table.shows(played(10**20, "classic+runs", "draw"))
    table.press("Skip")
    for text in ("Classic + runs", "Deal 100000000000000000000", "pass 1 of 2", "74"):
        expect(table.page.get_by_text(text, exact=True).filter(visible=True)).to_be_in_viewport(
            ratio=1
        )
    expect(table.find("#reserve")).to_have_text("Reserve 20")
    base = table.find("#base").inner_text()
    on_slot = table.find("[data-slot=f5]").evaluate("e => getComputedStyle(e, '::before').content")
    assert on_slot == f'"{base}"'
    assert (table.find("[data-slot]").count(), table.find("[data-pile]").count()) == (19, 104)
    hidden = table.find("[data-pile]:not([data-card])").evaluate_all(
        "cards => cards.map(c => c.getAttributeNames().sort() + c.className + c.innerHTML)"
    )
    assert hidden == ["class,data-pile,stylecard"] * (74 + 19)


def test_a_click_sends_a_card_and_undo_and_redo_follow(open_game):
    table = open_game("deal=1", reduced_motion="no-preference")
    expect(table.button("Undo")).to_be_disabled()
    table.click("r")
    table.shows(played(1, "classic", "r-t2"))
    table.press("Undo")
    table.shows(Game(1))
    table.press("Redo")
    table.shows(played(1, "classic", "r-t2"))
    table.click("t1")
    expect(table.message("toast")).to_contain_text("The 9 of hearts has nowhere to go")


def test_input_does_not_wait_for_an_animation(open_game):
    table = open_game(played(1, "classic", "r-t2 draw draw draw"), reduced_motion="no-preference")
    stock, waste = table.spot("s"), table.spot("w")
    table.find("html").evaluate("html => html.style.setProperty('--glide', '600s')")
    table.page.mouse.click(*stock)
    table.page.mouse.click(*waste)
    table.shows(played(1, "classic", "r-t2 draw draw draw draw w-t1"))
    assert table.page.evaluate("document.getAnimations().length") > 0


def test_a_drop_low_in_a_column_a_right_click_and_holding_undo(open_game):
    game = on_the_way_to_a_win(
        1, "classic", lambda at: at.waste and at.foundations_for(at.waste[-1])
    )
    table = open_game("deal=1")
    for pile, outcome in [("t5", "#message:has-text('takes only')"), ("t2", "#moves:text-is('1')")]:
        x, y = table.spot(pile)
        table.drag_to("r", pile)
        table.page.mouse.move(x, y + 330)
        table.page.mouse.up()
        expect(table.find(outcome)).to_be_visible()
    table.page.mouse.click(*table.spot("t1"), button="right")
    expect(table.message("toast")).to_contain_text("No foundation takes the 9 of hearts yet")
    table.follow(game)
    table.shows(game)
    table.page.mouse.click(*table.spot("w"), button="right")
    game.play("w-f")
    table.shows(game)
    table.button("Undo").hover()
    table.page.mouse.down()
    expect(table.find("#moves")).to_have_text("0")
    table.page.mouse.up()
    table.press("Redo")
    expect(table.find("#moves")).to_have_text("1")


def test_progress_the_waste_and_the_pause(open_game):
    game = on_the_way_to_a_win(1, "classic", lambda at: 13 in map(len, at.foundations))
    table = open_game(game, PHONE)
    bars = table.find("[data-slot^=f]").evaluate_all(
        "slots => slots.map(slot => getComputedStyle(slot, '::after').backgroundSize)"
    )
    shares = [100 if bar == "auto" else float(bar.partition("%")[0]) for bar in bars]
    assert [round(share * 0.13) for share in shares] == list(map(len, game.position.foundations))
    tops = table.find("[data-pile^=f]").evaluate_all(
        "cards => cards.map(card => [card.getBoundingClientRect().x, card.dataset.card[1]])"
    )
    assert "".join(dict(sorted(tops)).values()) == "SSHHCCDD"
    table.find("#peek").tap()
    faces = table.find("#underneath [data-face]").evaluate_all(
        "all => all.map(i => i.dataset.face)"
    )
    assert faces == [str(card) for card in (game.position.waste + game.position.stock)[::-1]] != []
    table.find("#time").tap()
    expect(table.find("#pause-dialog")).to_be_visible()
    table.press("Resume")
    expect(table.find("#pause-dialog")).to_be_hidden()


def test_fast_taps_on_the_stock_each_draw_and_never_zoom(open_game):
    table = open_game("deal=1", PHONE, reduced_motion="no-preference")
    spot = table.spot("s")
    for _ in range(12):
        table.page.touchscreen.tap(*spot)
    table.shows(played(1, "classic", ["draw"] * 12))
    assert table.page.evaluate("visualViewport.scale") == 1


def test_targets_show_and_the_drop_goes_to_the_legal_pile_overlapped(open_game):
    table = open_game("deal=1")
    home = table.spot("r")
    table.play("r-t5")
    expect(table.message("toast")).to_contain_text("The Ace of clubs takes only the King of clubs")
    assert table.spot("r") == home
    (x2, y), (x3, _) = table.spot("t2"), table.spot("t3")
    table.drag_to("r", "t3")
    expect(table.find(".target")).to_have_attribute("data-pile", "t2")
    table.page.mouse.move(x3 - (x3 - x2) / 3, y)  # mostly on t3, which refuses it
    table.page.mouse.up()
    table.shows(played(1, "classic", "r-t2"))
    expect(table.find(".target")).to_have_count(0)


def assert_at_rest(table, game):
    table.shows(game)
    expect(table.find(".dragged, .target")).to_have_count(0)
    table.still()
    card = table.find("[data-pile=r][data-card]").bounding_box()
    assert card == pytest.approx(table.find("[data-slot=r]").bounding_box(), abs=4)


def test_no_mishap_of_the_mouse_strands_a_card(open_game):
    table = open_game("deal=1")
    mishaps = [
        lambda: table.page.mouse.move(-80, 2000),
        lambda: (table.page.set_viewport_size({"width": 700, "height": 900}), table.still()),
    ]
    for mishap in mishaps:
        table.drag_to("r", "t5")
        expect(table.find(".dragged")).to_have_count(1)
        mishap()
        table.page.mouse.up()
        assert_at_rest(table, Game(1))
    table.drag_to("r", "t2")
    table.page.keyboard.press("d")  # the position changes under the drag
    table.page.mouse.up()
    assert_at_rest(table, played(1, "classic", "draw"))


def test_a_second_finger_is_ignored_and_a_cancelled_touch_goes_back(open_game):
    table = open_game("deal=1", PHONE)
    fingers, (start, end, stock) = Fingers(table.page), map(table.spot, ("r", "t2", "s"))
    fingers.slide(start, end)
    expect(table.find(".dragged")).to_have_count(1)
    fingers.send("touchCancel")
    assert_at_rest(table, Game(1))
    fingers.slide(start, end)
    fingers.send("touchStart", end, stock)
    fingers.send("touchEnd")
    assert_at_rest(table, played(1, "classic", "r-t2"))


def test_the_finish_button_plays_out_a_won_game_and_one_undo_takes_it_back(open_game):
    game = on_the_way_to_a_win(1, "classic", lambda position: run(finishing_moves(position)))
    assert not cleared(game.position)
    table = open_game(game)
    table.press("Finish")
    table.wait_for("won")
    table.press("Undo")
    table.wait_for("playing")
    table.shows(game)
    table.press("Redo")
    table.find("#won").get_by_role("button", name="New game").click()
    table.wait_for("playing")
    assert len(table.piles()["s"]) == 75


def test_a_loss_is_told_with_ways_out(open_game):
    game = careless(2)
    table = open_game(game)
    table.wait_for("lost")
    expect(table.message("lost")).to_have_text("This game is lost. No move can make progress.")
    expect(table.find("#message button")).to_have_text(["Go back and win", "Review", "New game"])
    expect(table.find("#toad")).to_have_attribute("data-mood", "worried")
    table.menu("Restart")
    table.wait_for("playing")
    table.shows(Game(2))
    table.follow(stuck())
    expect(table.message("stuck")).to_contain_text("No useful move is left.")


def test_choosing_rules_and_a_deal_number(open_game):
    table = open_game()
    table.menu("Today")
    table.find("#new-rules").click()
    table.page.get_by_label("Alternating Build down").check()
    table.page.get_by_label("Deal number").fill("<b>12")
    table.press("New game")
    expect(table.find("#new-said")).to_contain_text('"<b>12" is not a deal number')
    table.page.get_by_label("Deal number").fill("12345678901234567891")
    table.page.keyboard.press("Enter")
    table.shows(Game(12345678901234567891, "alternating"))
    table.menu("How to play")
    expect(table.find("#help-dialog")).to_contain_text("Any run", use_inner_text=True)
    expect(table.find("#help-dialog")).not_to_contain_text("or the whole pile", use_inner_text=True)


def test_collect_by_button_and_by_key(open_game):
    game = on_the_way_to_a_win(1, "classic", lambda at: at.stock and goes_up(at) > 5)
    table, after = open_game(game), game.copy()
    after.play_all(collect(game.position))
    table.press("Collect")
    table.shows(after)
    table.press("Undo")
    table.shows(game)
    table.page.keyboard.press("a")
    table.shows(after)


def test_the_win_card_waits_for_the_cards_unless_they_are_skipped(open_game):
    game = on_the_way_to_a_win(1, "classic", lambda position: run(finishing_moves(position)))
    table = open_game(game, reduced_motion="no-preference")
    table.page.context.new_cdp_session(table.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0.001}
    )
    table.button("Finish").dispatch_event("click")  # which does not wait for it to stop moving
    table.wait_for("won")
    expect(table.find("#won")).to_have_css("opacity", "0")
    table.press("Skip")
    expect(table.find("#won")).to_have_css("opacity", "1")
    expect(table.find("#skip")).to_be_hidden()


def test_the_toad_hops_when_the_reserve_fills_a_space(open_game):
    game = on_the_way_to_a_win(1, "classic", lambda at: not at.reserve)
    while not (
        game.next_move and game.next_move.source[0] == "t" and len(game.position.reserve) > 15
    ):
        game.undo()
    table = open_game(game, PHONE, reduced_motion="no-preference")
    table.find("#toad").evaluate("toad => { toad.animate = () => (window.hopped = true) }")
    table.play(game.next_move)
    assert table.page.evaluate("window.hopped")
