"""Which language the page speaks."""

import re

import pytest
from playwright.sync_api import expect

from bundler.i18n import catalogs
from tests.browser.driver import FOLDER, Table

# The language and a word of each frame that shows any text, from the first.
WATCH = """window.seen = new Set();
(function look() {
  const hint = document.querySelector("#tools [data-do=hint]");
  if (hint && document.body.checkVisibility({ visibilityProperty: true })) {
    seen.add(`${document.documentElement.lang} ${hint.textContent}`);
  }
  requestAnimationFrame(look);
})()"""


def said(tag, english):
    return catalogs.page_words(tag)[english]


def test_it_follows_the_browser_from_the_first_paint_then_a_setting_and_works_offline(
    host, profile
):
    page = profile(locale="de-AT").new_page()
    page.add_init_script(WATCH)
    table = Table(page).open(host.url(FOLDER))
    assert page.evaluate("[...seen]") == [f"de {said('de', 'Hint')}"]
    table.find("[data-do=menu]").click()
    table.find("#menu-dialog [data-do=today]").click()
    expect(table.find("#calendar small").first).to_have_text("M")
    page.keyboard.press("Escape")
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    host.stop()
    table.find("[data-do=menu]").click()
    table.find("[data-do=settings]").click()
    table.find("[name=language]").focus()
    table.find("[name=language]").select_option("ru")
    expect(table.find("[data-slot=f2]")).to_have_accessible_name(re.compile("[\u0430-\u044f]{4}"))
    expect(table.find("[name=language]")).to_be_focused()
    table.reload()
    assert page.evaluate("[...seen]") == [f"ru {said('ru', 'Hint')}"]
    table.follow("deal=7&lang=PT")
    expect(table.find("#tools [data-do=hint]")).to_have_text(said("pt-BR", "Hint"))
    expect(table.find("#deal")).to_have_text(re.compile("^(?!Deal).* 7$"))


def test_the_calendar_is_the_regions_and_lost_words_cost_only_the_language(first_visit, host):
    host.broken.add("/ja.js")
    table = first_visit("deal=202612250&lang=ja", locale="en-US")
    expect(table.find("html")).to_have_attribute("lang", "en")
    expect(table.find("#rules")).to_have_text("Classic · Daily Dec 25")
    table.menu("Today")
    expect(table.find("#calendar small")).to_have_text(list("SMTWTFS"))


@pytest.mark.parametrize(
    ("given", "tag", "monday"),
    [("en-US@posix", "en", 1), ("de_AT.UTF-8", "de", 0), ("de@euro", "de", 0), ("en-", "en", 1)],
)
def test_a_browser_language_that_intl_refuses(warm_page, returning, given, tag, monday):
    page = warm_page()
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: ['{given}']}})")
    table = Table(page).open(returning.url(f"{FOLDER}#deal=daily"))
    expect(table.find("html")).to_have_attribute("lang", tag)
    for name in ("menu", "today"):
        table.find(f"[data-do={name}]").filter(visible=True).last.click()
        expect(table.find(f"#{name}-dialog")).to_be_visible()
    expect(table.find("#calendar small").nth(monday)).to_have_text("M")
