"""An embed before its reader presses Play."""

import gzip
import re
from datetime import date, datetime
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from american_toad import Game, Rules, puzzle
from american_toad.solver import daily_deal, daily_puzzle
from tests.browser.driver import FOLDER, PHONE, Table, shown
from tests.browser.embeds import ELEMENT, embed, start
from tests.controller.fakes import Browser
from tests.links import REFUSED

PUZZLE = ELEMENT.replace('deal="1"', 'puzzle="daily"')
TITLES = {
    "": "A winnable deal Classic",
    "deal=7&rules=alternating&lang=en": "Deal 7 Alternating",
    "rules=classic+runs&deal=11982": "Deal 11982 Classic + runs",
    "rules=alt&deal=#11,982": "A shared game",
    "deal=7&ref=https://blog.example/?deal=9": "A shared game",
    "deal=Daily": "Today\u2019s deal Classic",
    "puzzle=376": "Puzzle 376 Classic",
    "puzzle=daily&rules=alternating": "Today\u2019s puzzle Alternating",
}


def test_until_play_an_embed_is_a_light_picture_even_in_its_heaviest_language(post, host, site):
    words = max((name for name in site if name.endswith("-poster.js")), key=lambda n: len(site[n]))
    tag = words.partition("/")[2].removesuffix("-poster.js")
    table = embed(post(f"<div lang={tag}>{PUZZLE}</div>", host=host))
    expect(table.find("#play")).to_be_visible()
    assert FOLDER + words in host.log
    table.frame.wait_for_load_state("networkidle")
    expect(table.find("[data-pile]")).to_have_count(104)
    assert sum(len(gzip.compress(host.files[path])) for path in set(host.log)) <= 40_000


def test_it_says_what_is_behind_it_or_what_the_engine_would_refuse(host, profile):
    table = Table(profile().new_page())
    table.page.goto(host.url(f"{FOLDER}embed.html"))
    for asked, said in (TITLES | REFUSED).items():
        table.follow(link := quote(asked, safe="&=").replace("deal=9", "deal%3D9"))
        expect(table.find("#poster")).to_contain_text(said or "A shared game", use_inner_text=True)
        expect(table.find("#play")).to_have_text(
            "Play another deal" if REFUSED.get(asked) else "Play"
        )
        state = Browser().tab(link, embed="post").state
        assert bool(state.alerts) == (asked in REFUSED), asked
        expect(table.find("html[data-preview]")).to_have_count(
            int(asked in TITLES and ("puzzle" in asked or "Daily" in asked))
        )


@pytest.mark.parametrize("day", ["2026-01-01", "2027-01-02", "2031-06-30"])
def test_it_shows_the_readers_own_daily_puzzle_and_no_other_cards(host, profile, day):
    context = profile(timezone_id="Pacific/Auckland")
    context.clock.set_fixed_time(datetime.fromisoformat(f"{day}T00:30+12:00"))
    table = Table(context.new_page())
    table.page.goto(host.url(f"{FOLDER}embed.html#puzzle=daily&rules=alternating"))
    expect(table.find("#boot")).to_contain_text(re.compile("Can you win.*solitaire", re.DOTALL))
    start = puzzle(daily_puzzle(date.fromisoformat(day)), "alternating").position
    assert table.piles() == shown(start)
    table.follow("deal=7")
    expect(table.find("[data-card], [data-face]").filter(visible=True)).to_have_count(0)


@pytest.mark.parametrize("kind", ["deal", "puzzle"])
def test_todays_game_is_saved_until_the_readers_own_midnight(post, profile, kind):
    context = profile(timezone_id="Pacific/Auckland")
    context.clock.set_fixed_time(datetime.fromisoformat("2027-03-10T00:30+13:00"))
    page = post(f"<american-toad {kind}=daily></american-toad>", context=context, site="127.0.0.1")
    table = start(page)
    engine = Browser().tab(f"{kind}=daily").state.game  # its day is the same
    table.play(engine.position.legal_moves()[0])
    expect(table.find("#moves")).to_have_text("1")
    page.reload()
    expect(embed(page).find("#poster-saved")).to_have_text("Your game is saved at move 1.")
    expect(embed(page).find("#poster-game")).to_have_text(f"Today\u2019s {kind}")
    context.clock.set_fixed_time(datetime.fromisoformat("2027-03-11T00:30+13:00"))
    page.reload()
    expect(start(page).find("#moves")).to_have_text("0")


def test_the_download_begins_when_the_reader_reaches_for_play(post, host):
    table = embed(post(ELEMENT, host=host))
    expect(table.button("Play")).to_be_visible()
    assert not [path for path in host.log if path.endswith(".data")]
    with table.page.context.expect_event("request", lambda asked: "download-worker" in asked.url):
        table.button("Play").hover()
    while not [path for path in host.log if path.endswith("wasm.data")]:
        table.still()
    assert table.state == "loading"


def test_the_cards_show_however_late_they_come_and_change_at_midnight(post, host, profile):
    context, arrived = profile(), host.hold("opening-classic.json")
    context.clock.install(time=datetime.fromisoformat("2027-03-10T23:50"))
    table = embed(post(ELEMENT.replace('"1"', '"daily"'), context=context, host=host))
    context.clock.fast_forward(60_000)
    arrived.set()
    for day in (10, 11):
        game = Game(daily_deal(date(2027, 3, day), Rules()))
        expect(table.find("#deal")).to_have_text(f"Deal {game.deal}")
        assert table.piles() == shown(game.position)
        context.clock.fast_forward(3_600_000)


def test_a_position_looks_like_no_fresh_deal_and_a_phone_has_the_rules(post):
    table = embed(post(ELEMENT.replace('"1"', '"1" moves="draw.draw"'), PHONE))
    expect(table.find("#poster-saved")).to_have_text("A game under way, after move 2.")
    expect(table.find("#poster-rules")).to_be_in_viewport()


def test_the_theme_and_the_felt_hold_until_the_reader_chooses_others(post):
    page = post(ELEMENT.replace('"1"', '"1" theme="Dark" felt="slate"'))
    root = embed(page).find("html[data-dark]")
    expect(root).to_have_attribute("data-felt", "slate")
    table = start(page)
    expect(root).to_have_attribute("data-felt", "slate")
    table.choose_setting("Moss")
    expect(root).to_have_attribute("data-felt", "moss")
    page.locator("american-toad").evaluate("toad => toad.setAttribute('felt', 'blue')")
    expect(embed(page).find("#poster-game")).to_contain_text("is not one of moss, pond")


def test_a_saved_game_is_never_shown_with_the_cards_of_another(post, profile):
    page = post(ELEMENT.replace('"1"', '"daily"'), context=profile(), site="127.0.0.1")
    table = start(page)
    table.press("Teach me")
    table.play("draw")
    expect(table.find("#moves")).to_have_text("1")
    page.reload()
    table = embed(page)
    expect(table.button("Continue")).to_be_visible()
    table.frame.wait_for_load_state("networkidle")
    expect(table.find("[data-card]").filter(visible=True)).to_have_count(0)
