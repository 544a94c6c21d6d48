import pytest
from playwright.sync_api import expect, sync_playwright

from bundler import bytecode, npm, project
from bundler import site as bundle
from tests.browser.driver import DESKTOP, FOLDER, Table, launch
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
    sources["ui/main.py"] += b'\nimport colorsys\ndom.root.dataset.build = "next"\n'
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


@pytest.fixture
def profile(browser):
    """Makes browser profiles. The test fails if any page in one throws or logs a traceback."""
    contexts, errors = [], []

    def logged(message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            errors.append(message.text)

    def make(device=DESKTOP, **options):
        # Most tests need not wait for cards to glide.
        context = browser.new_context(
            **device, **{"reduced_motion": "reduce", "locale": "en-GB", **options}
        )
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.on("console", logged)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def open_game(host, profile):
    """Opens a game, or its one-line form, in a new profile."""

    def open_game(game="", device=DESKTOP, **options):
        page = profile(device, **options).new_page()
        return Table(page).open(host.url(FOLDER + (f"#{game}" if game else "")))

    return open_game
