"""Hard and Expert deals in play, and the week's daily deals."""

from datetime import date

import pytest

from american_toad import Game, Rules, hint
from american_toad.controller import review_text
from american_toad.controller.commands import dealing, dialogs, moving, replays
from american_toad.solver import Grade
from american_toad.solver.content.daily import dated_deal
from american_toad.solver.content.listed_deals import listed_deals
from american_toad.solver.obvious import obvious_move
from american_toad.wording import english
from tests.controller.test_daily import days_running, win
from tests.presenter.fakes import Page


def to_the_redeal(tab):
    while not tab.state.game.position.redealt:
        tab.play(obvious_move(tab.state.game.position))
    return tab


def test_new_game_repeats_no_fair_deal_until_all_are_dealt(browser):
    deals, dealt = listed_deals(Rules(), Grade.HARD), []
    tab = browser.tab(f"deal={deals[5]}").play("draw").do(dialogs.choose_setting, "deals", "hard")
    for count in range(len(deals) - 1):
        tab = tab.reload() if count == 9 else tab
        dealt.append(tab.do(dealing.new_game).state.game.deal)
    assert sorted([deals[5], *dealt]) == sorted(deals)
    assert Page(tab).text("rules") == "Classic · Hard"


def test_a_mix_of_rules_has_no_fair_deals_and_says_what_it_dealt(browser):
    tab = browser.tab().do(dealing.choose_game, Rules(runs=True), "expert", "")
    assert Page(tab).text("rules") == "Classic + runs · Tricky"


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_the_redeal_is_the_time_to_think_and_key_moves_are_confirmed_and_counted(browser, rules):
    deal = listed_deals(Rules.parse(rules), Grade.HARD)[0]
    tab = to_the_redeal(browser.tab(Game(deal, rules)))
    for page in (Page(tab), Page(tab.reload())):
        assert page.text("message-title") == "Time to think."
        coming = [card["data-face"] for card in page["under-s-cards"]["children"]]
        assert coming == [str(card) for card in reversed(tab.state.game.position.stock)]
    while tab.state.status == "playing":
        tab.play(hint(tab.state.game).move)
    confirmed = tab.spoken.count("A key move! You can still win.")
    card = tab.state.analysis.win
    assert confirmed in (1, 2) and not tab.state.active.latest.aided
    assert f"Key moves found: {confirmed}" in english(card.achievements)
    assert english(card.to_share).count("🔑") == confirmed
    summary = review_text.summary(tab.do(replays.review).state.replay)
    assert f"Key moves found: {confirmed}." in english(summary)


def test_obvious_play_is_never_praised_and_an_easy_deal_asks_for_no_thought(browser):
    tab = to_the_redeal(browser.tab(Game(listed_deals(Rules(), Grade.EXPERT)[0])))
    while tab.state.status == "playing":
        tab.play(obvious_move(tab.state.game.position))
    assert not [said for said in tab.spoken if "key move" in said]
    assert tab.do(moving.undo).state.active.latest.aided
    assert not to_the_redeal(browser.tab("deal=1")).state.has_rows


def test_a_day_that_was_won_on_the_former_schedule_keeps_its_result_and_its_tick(browser):
    former = dated_deal(browser.today, Rules())
    tab = win(browser.tab(f"deal={former}"))
    assert (days_running(tab), tab.state.today.deal_won) == (1, True)
    assert tab.do(dealing.new_game).do(dealing.daily).state.game.deal == former
    browser.today = date(2027, 3, 12)
    cells = Page(browser.tab().do(dialogs.show, "today"))["calendar"]["children"]
    [label] = (cell["aria-label"] for cell in cells if "counted" in cell.get("class", ""))
    assert label.startswith("10 March, ") and "star" in label
