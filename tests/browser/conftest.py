from functools import cache
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from bundler import npm, project
from bundler import site as bundle
from bundler.runtime import bytecode
from tests.browser.driver import DESKTOP, FOLDER, PHONE, Table, launch
from tests.browser.embeds import blog, post  # noqa: F401
from tests.browser.server import Host

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site():
    assert project.SITE.exists(), "run `python3 build.py` first"
    return npm.read_tree(project.SITE)


@pytest.fixture(scope="session")
def next_build():
    sources = bytecode.game_sources()
    sources["ui/main.py"] += (
        b'\nimport colorsys\npage.document.documentElement.dataset.build = "next"\n'
    )
    return bundle.files(sources)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def host(site):
    host = Host()
    host.put(FOLDER, site)
    yield host
    host.stop()


def new_profile(browser, errors, **options):
    """Whatever a page in it throws, or logs as a traceback, is added to `errors`."""

    def logged(message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            errors.append(message.text)

    # Most tests need not wait for cards to glide.
    context = browser.new_context(**{"reduced_motion": "reduce", "locale": "en-GB", **options})
    context.on("weberror", lambda event: errors.append(str(event.error)))
    context.on("console", logged)
    return context


@pytest.fixture
def profile(browser):
    """Makes new browser profiles."""
    contexts, errors = [], []

    def make(device=DESKTOP, **options):
        contexts.append(new_profile(browser, errors, **device, **options))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def first_visit(host, profile):
    """Opens a game, or its one-line form, in a new profile on the test's own host."""

    def first_visit(game="", device=DESKTOP, **options):
        page = profile(device, **options).new_page()
        return Table(page).open(host.url(FOLDER + (f"#{game}" if game else "")))

    return first_visit


@pytest.fixture(scope="session")
def returning(browser, site):
    """A host that no test changes, and profiles that have its offline copy and so start quickly."""
    host, errors = Host(), []
    host.put(FOLDER, site)

    @cache
    def profile(is_phone):
        # Painting a large window takes most of the time of a move.
        device = PHONE if is_phone else DESKTOP | {"device_scale_factor": 0.5}
        context = new_profile(browser, errors, **device)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        table = Table(context.new_page()).open(host.url(FOLDER))
        expect(table.find("html")).to_have_attribute("data-offline", "ready")
        return context

    yield SimpleNamespace(url=host.url, profile=profile, errors=errors)
    host.stop()


@pytest.fixture
def warm_page(returning):
    """Opens a blank tab for a player who has the offline copy, but nothing stored."""
    used = set()

    def forget_everything(context):
        for page in context.pages:
            page.goto(returning.url(f"{FOLDER}manifest.json"))  # a page saves as it is left
            page.evaluate("localStorage.clear()")
            page.close()

    def warm_page(device=DESKTOP):
        used.add(context := returning.profile("is_mobile" in device))
        forget_everything(context)
        page = context.new_page()
        page.set_viewport_size(device["viewport"])
        return page

    yield warm_page
    for context in used:
        forget_everything(context)
    errors, returning.errors[:] = list(returning.errors), []
    assert not errors


@pytest.fixture
def open_game(warm_page, returning):
    """Opens a game, or its one-line form, in such a tab."""

    def open_game(game="", device=DESKTOP, **media):
        page = warm_page(device)
        page.emulate_media(**media)
        return Table(page).open(returning.url(FOLDER + (f"#{game}" if game else "")))

    return open_game
