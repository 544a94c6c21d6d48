"""Which language the page speaks, and that nothing gets past the catalogs."""

import re
from copy import deepcopy

import pytest
from babel.messages import Catalog
from playwright.sync_api import expect

from bundler import site as bundle
from bundler.i18n import catalogs, extraction
from bundler.runtime import bytecode
from tests.browser.driver import FOLDER, PHONE, Table
from tests.games import about_to_finish, careless, thrown_away, with_long_pile

# The buttons that lead from the menu to each dialog.
PATHS = ["", "solver", "choose", "choose daily", "choose recent", "puzzles", "stats", "share"]
PATHS += ["share embed", "settings", "help", "pause"]
GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωςχυζ")
# Every text that shows or is spoken, and each box that its text runs out of.
FAULTS = """() => {
  const faults = [];
  for (const element of document.body.querySelectorAll("*")) {
    const shown = element.closest("select") ?? element;
    if (!shown.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest("[translate=no], textarea")) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === 3).map((n) => n.data);
    const labels = ["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name));
    const text = [...own, ...labels].join(" ").replace("American Toad", "").trim();
    if (/[A-Za-z]{3}/.test(text)) faults.push(`English: ${text}`);
    if (element.matches("option")) {
      const chosen = shown.value;
      shown.value = element.value;
      const { font, whiteSpace } = getComputedStyle(shown);
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
      const fitsLine = pen.measureText(text).width <= shown.clientWidth - 32;
      const wraps = whiteSpace === "normal" && shown.scrollHeight <= shown.clientHeight;
      if (!fitsLine && !wraps) faults.push(`Cut off: ${text}`);
      shown.value = chosen;
    }
    if (!own.join("").trim() || element.closest(".unseen, .name, select")) continue;
    const { left, right } = element.getBoundingClientRect();
    const spills = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
    if (spills || left < 0 || right > innerWidth + 0.5) faults.push(`Too wide: ${text}`);
  }
  return faults;
}"""
# The language and a word of each frame that shows any text, from the first.
WATCH = """window.seen = new Set();
(function look() {
  const hint = document.querySelector("#tools [data-do=hint]");
  if (hint && document.body.checkVisibility({ visibilityProperty: true })) {
    seen.add(`${document.documentElement.lang} ${hint.textContent}`);
  }
  requestAnimationFrame(look);
})()"""


def long_greek(text):
    """Two fifths longer in each word, and with no Latin letter outside the placeholders."""

    def lengthen(match):
        word = match[0].lower()
        return word if word[0] in "{%" else (word + word[: len(word) * 2 // 5]).translate(GREEK)

    return re.sub(r"{.*?}|%[\d$]*[sd]|[A-Za-z]+", lengthen, text)


def said(tag, english):
    return catalogs.page_words(tag)[english]


@pytest.fixture
def pseudo(host, monkeypatch):
    catalog = Catalog("el", fuzzy=False)
    for message in list(deepcopy(extraction.template()))[1:]:
        ids = message.id
        message.string = tuple(map(long_greek, ids)) if message.pluralizable else long_greek(ids)
        catalog[ids] = message
    monkeypatch.setattr(catalogs, "load", lambda: {"el": catalog})
    host.put(FOLDER, bundle.files(bytecode.game_sources()))


def test_a_pseudo_language_leaves_no_english_and_nothing_too_wide(pseudo, first_visit):
    small = PHONE | {"viewport": {"width": 320, "height": 568}}
    table = first_visit("deal=1&rules=classic+colors+takeback", small, locale="el")

    faults = set()

    def press(name):
        table.find(f"[data-do={name}]").filter(visible=True).last.click()

    def check(shown):
        expect(table.find(shown).first).to_be_visible()
        table.still()
        faults.update(table.page.evaluate(FAULTS))

    check("#guide")
    press("guide-done")
    table.play("draw", "r-t1")
    check("#toast p")
    press("peek")
    press("hint")
    check("#advice")
    press("peek")
    for path in PATHS:
        for name in ["menu", *path.split()]:
            press(name)
        table.find("dialog[open] details").evaluate_all("all => all.forEach(d => d.open = true)")
        check(f"#{name}-dialog")
        table.page.keyboard.press("Escape")
    table.page.keyboard.press("?")
    check("#keys-dialog")
    table.page.keyboard.press("Escape")
    game, last = about_to_finish()
    for link, shown in [
        (with_long_pile(40)[0], "#spreaders .tight"),
        (careless(16, "alternating"), "#stuck"),
        ("puzzle=1", "#task"),
        ("puzzle=1005", "#task"),
        ("deal=0", "#alerts p"),
        (thrown_away(), "#lost"),
    ]:
        table.follow(link)
        check(shown)
    press("review")
    check("#turning-point")
    press("turning-point")
    check("#rewind")
    table.follow(game)
    expect(table.find("#moves")).to_have_text(str(game.move_count))
    table.play(last)
    check("#won-text:not(:empty)")
    assert not faults, "\n".join(sorted(faults))


def test_it_follows_the_browser_from_the_first_paint_then_a_setting_and_works_offline(
    host, profile
):
    page = profile(locale="de-AT").new_page()
    page.add_init_script(WATCH)
    table = Table(page).open(host.url(FOLDER))
    assert page.evaluate("[...seen]") == [f"de {said('de', 'Hint')}"]
    table.find("[data-do=menu]").click()
    table.find("#menu-dialog [data-do=choose]").click()
    table.find("#choose [data-do=daily]").click()
    expect(table.find("#calendar small").first).to_have_text("M")
    page.keyboard.press("Escape")
    expect(table.find("html")).to_have_attribute("data-offline", "ready")
    host.stop()
    table.find("[data-do=menu]").click()
    table.find("[data-do=settings]").click()
    table.find("[name=language]").select_option("ru")
    expect(table.find("[data-slot=f2]")).to_have_accessible_name(re.compile("[\u0430-\u044f]{4}"))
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
    table.menu("Daily deals")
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
    for name in ("menu", "stats", "daily"):
        table.find(f"[data-do={name}]").filter(visible=True).click()
        expect(table.find(f"#{name}-dialog")).to_be_visible()
    expect(table.find("#calendar small").nth(monday)).to_have_text("M")
