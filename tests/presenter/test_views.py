"""What the page says and shows, with no browser."""

import json
import re
from datetime import date

import pytest

from american_toad import Game, Rules
from american_toad.controller.commands import (
    dealing,
    demo,
    dialogs,
    guide,
    hints,
    links,
    moving,
    puzzles,
    replays,
)
from american_toad.controller.ports import Site
from american_toad.links import Link
from american_toad.presenter.screen import Screen
from american_toad.presenter.view import changes
from american_toad.solver import daily_deal, finishing_moves
from american_toad.tasks import run
from american_toad.wording import Language
from bundler.i18n import catalogs
from tests.controller.test_stars import play_well
from tests.games import careless, on_the_way_to_a_win, played, thrown_away, two_targets
from tests.presenter.fakes import Page, words


def opened(tab, dialog, **fields):
    tab.do(dialogs.show, dialog)
    for name, value in fields.items():
        tab.do(dialogs.change_field, name, value)
    return Page(tab)


def test_only_what_has_changed_is_painted_again(browser):
    tab, screen = browser.tab("deal=1").wait(1), Screen(Language())
    screen.update(tab.state, [])
    assert screen.update(tab.state, []) == "{}"
    changed = json.loads(screen.update(tab.play("draw").state, []))
    assert changed["table"] == {"piles": {"s": {"down": 74}, "w": {"up": "8S"}}}
    assert set(changed["page"]) == {"moves", "undo", "count-s", "count-w"}


def test_a_part_that_comes_back_is_painted_again():
    assert changes({"a": {"b": 1}}, {"a": {}}) == {}
    assert changes({"a": {}}, {"a": {"b": 1}, "c": None}) == {"a": {"b": 1}, "c": None}


def test_the_table_has_each_legal_move_and_no_hidden_card(browser):
    for rules in ("classic", "alternating"):
        game = on_the_way_to_a_win(1, rules, lambda position: position.home > 30)
        for count in range(0, game.move_count, 7):
            position = game.positions[count]
            piles = Page(browser.tab(played(1, rules, game.line[:count]))).table["piles"]
            for move in set(position.legal_moves()) - {position.stock_move}:
                assert move.target in piles[move.source]["targets"][move.count - 1]
            faces = " ".join(pile["up"] for pile in piles.values()).split()
            assert len(faces) == 104 - len(position.stock) - len(position.reserve[:-1])


def test_held_cards_hints_and_the_guide_are_marked(browser):
    marks = Page(browser.tab(two_targets()).do(moving.select, "w")).table["marks"]
    assert (marks["held"], marks["target"]) == ([["w", 1]], [["t3", 1], ["t8", 1]])
    table = Page(browser.tab("deal=1").do(hints.hint)).table
    assert (table["arrow"], table["marks"]["pointed"]) == (["r", 1, "t2"], [["r", 1], ["t2", 1]])
    assert Page(browser.tab().do(guide.start)).table["marks"]["taught"] == [["t3", 1]]


@pytest.mark.parametrize(
    ("link", "command", "kind"),
    [
        ("deal=1", None, "guide"),
        ("deal=1", hints.hint, "advice"),
        ("deal=1", demo.show, "demo"),
        ("deal=1", replays.review, "replay"),
        ("puzzle=1", None, "task"),
        (careless(2), None, "lost"),
        (careless(2), replays.review, "replay"),
        (on_the_way_to_a_win(1, "classic", lambda at: run(finishing_moves(at))), None, "finish"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_the_one_message_is_the_most_pressing(browser, link, command, kind):
    tab = browser.tab(link).wait(0)
    page = Page(tab.do(command) if command else tab)
    assert (page["dock"]["data-kind"], page.shown("message")) == (kind, ["message"])


def test_the_stock_shows_whether_it_can_be_redealt(browser):
    tab = browser.tab(played(1, "classic", ["draw"] * 75))
    assert (Page(tab).text("stock-offer"), Page(tab).text("pass")) == ("Redeal", "pass 1 of 2")
    page = Page(tab.play("redeal", *["draw"] * 75))
    assert (page.text("stock-offer"), page.text("pass")) == ("No redeal", "last pass")


def test_a_review_leads_from_each_miss_to_where_it_went_wrong(browser):
    tab = browser.tab(thrown_away()).do(replays.review).wait(0)
    assert Page(tab).actions("message-buttons") == ["refute", "rewind", "as-puzzle"]
    assert Page(tab).table["marks"]["losing"] == [["s", 1]]
    tab.do(replays.next_miss)
    assert Page(tab).actions("message-buttons") == ["turning-point", "next-miss"]


def test_the_win_card_offers_what_is_left_of_the_day(browser):
    buttons = ("won-new", "won-puzzle", "won-leave", "won-next")
    page = Page(tab := play_well(browser.tab("deal=1")))
    assert (page.text("stars"), page.shown(*buttons)) == ("★★★", ["won-new"])
    assert Page(play_well(tab.do(dealing.daily))).shown(*buttons) == ["won-puzzle"]


def test_statistics_sum_up_the_results(browser):
    tab = play_well(browser.tab("deal=1"), 65.5).do(links.follow, "deal=2").play("draw")
    page = opened(tab.do(dealing.new_game), "stats")
    assert page.texts("headlines")[:5] == [
        "Deals won1",
        "Stars3",
        "Three-star wins1",
        "Win rate50%",
        "Best time1:05",
    ]
    assert page["chart"]["aria-label"] == "Recent results: Won unaided: 1, Unfinished: 1"


def test_lists_offer_only_the_mixes_that_have_been_played(browser):
    tab = browser.tab("deal=1&rules=classic+runs").play("draw")
    tab.do(links.follow, "deal=2&rules=classic+colors").do(links.follow, "deal=3")
    assert opened(tab, "stats").texts("stats-rules") == ["Classic", "Alternating", "Classic + runs"]


def test_the_calendar_goes_by_the_players_clock_and_ends_where_the_deals_do(browser):
    tab = browser.tab(f"deal={daily_deal(date(2027, 3, 9), Rules())}").play("draw")
    page = Page(tab.do(dialogs.show, "today").do(dialogs.show_calendar))
    days = [cell for cell in page["calendar"]["children"] if cell["tag"] == "button"]
    assert [day["aria-label"] for day in days[7:9]] == ["8 March", "9 March, unfinished"]
    assert [words(day) for day in days if not day["disabled"]] == list(map(str, range(1, 11)))
    assert Page(tab.do(dialogs.turn_month, 1)).text("month") == "March 2027"
    for _ in range(20):
        tab.do(dialogs.turn_month, -1)
    assert Page(tab).text("month") == "January 2026"
    assert Page(tab)["month-before"]["aria-disabled"] == "true"


def test_the_rules_and_their_switches_keep_in_step(browser):
    tab = browser.tab("deal=1")
    assert opened(tab, "today", rules="alternating")["new-game"]["fields"]["takeback"]
    page = opened(tab, "today", runs=True, number="12")
    assert page["new-game"]["fields"]["rules"] == "classic+runs"
    assert tab.do(dealing.new_game).state.game.origin == Link(12, Rules(runs=True))


def test_recent_games_offer_to_continue_only_what_is_unfinished_and_not_on_the_table(browser):
    tab = play_well(browser.tab("deal=1")).do(links.follow, "deal=2").play("draw")
    rows = opened(tab.do(links.follow, "deal=3").play("draw"), "recent").texts("games")
    assert [(row.split(" · ")[0], row.endswith("Continue")) for row in rows] == [
        ("On the table", False),
        ("Unfinished", True),
        ("Won", False),
    ]


def test_a_puzzles_links_and_embed_give_no_move_away(browser):
    tab = browser.tab("puzzle=17").play("draw")
    page = opened(tab, "share")
    assert page["deal-link"]["value"] == "https://toad.example/index.html#puzzle=17&rules=classic"
    assert not page.shown("position")
    assert "moves" not in opened(tab, "embed", game="position")["script-code"]["value"]


def test_a_site_that_cannot_be_linked_to_shares_no_address(browser):
    browser.site = Site("https://toad.example/", can_be_linked_to=False)
    page = opened(play_well(browser.tab("deal=1")), "share")
    assert page.shown("result", "number", "start", "position", "to-embed") == ["result", "number"]
    assert page["result-text"]["value"].endswith("\nDeal 1 · Classic")


@pytest.mark.parametrize(
    ("fields", "wanted"),
    [
        ({}, 'puzzle="daily" rules="classic"'),
        (
            {"game": "deal", "deal": "11,982", "rules": "classic+runs"},
            'deal="11982" rules="classic+',
        ),
        ({"embed-theme": "dark", "embed-felt": "slate"}, 'theme="dark" felt="slate"'),
        ({"game": "puzzle", "puzzle": "17"}, 'puzzle="17"'),
        ({"game": "deal", "deal": "<b>"}, '"<b>" is not a deal number'),
        ({"rules": "classic+runs"}, "none for classic+runs"),
    ],
)
def test_the_embed_dialog_writes_the_code_or_says_what_is_wrong(browser, fields, wanted):
    page = opened(browser.tab(Game(1)), "embed", **fields)
    is_wrong = not page.shown("embed-code")
    assert wanted in (page.text("embed-fault") if is_wrong else page["script-code"]["value"])


@pytest.mark.parametrize("tag", list(catalogs.languages()))
def test_the_code_of_an_embed_is_well_formed_in_every_language(browser, tag):
    page = Page(browser.tab().do(dialogs.show, "embed"), catalogs.languages()[tag])
    element = r'<{0}( [\w-]+="[^"<]*")+><a href="[^"<]*">[^<&"]+</a></{0}>'
    assert re.fullmatch(element.format("iframe"), page["iframe-code"]["value"])
    assert re.fullmatch(
        element.format("american-toad"), page["script-code"]["value"].split("\n")[1]
    )


def test_the_list_of_puzzles_has_each_once_and_marks_what_is_begun(browser):
    tab = browser.tab().do(puzzles.choose, 17).play("draw")
    labels = re.findall(
        r'"aria-label": "([^"]*)"', json.dumps(opened(tab, "puzzles")["puzzle-list"])
    )
    assert len(set(labels)) == len(labels) == 747
    assert [label for label in labels if "," in label] == ["Puzzle 17, begun"]


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_the_list_has_no_heading_for_only_a_puzzle_or_two(browser, rules):
    groups = opened(browser.tab(), "puzzles", rules=rules)["puzzle-list"]["children"]
    assert min(int(words(group["children"][0]).split()[-1]) for group in groups) >= 3
