"""Drives the page with real input events, and reads what the DOM shows."""

import time
from urllib.parse import urljoin

from playwright.sync_api import Error, expect

from american_toad import Move
from american_toad.piles import PILES, STOCK
from american_toad.solver import finishing_moves
from american_toad.tasks import run
from bundler import checks
from tests.games import before_each_kind_of_move, cleared, solution

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
FOLDER = "/games/toad/"
DELIBERATE = 0.25  # seconds between two taps
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

_INSIDE = {
    **dict.fromkeys(("Can I still win?", "Show me", "Review"), "Ask the solver"),
    **dict.fromkeys(("Recent games", "New game"), "Today"),
    "Embed": "Share",
    "Keys": "How to play",
}

_PILES = """() => {
  const piles = {};
  const cards = [...document.querySelectorAll("[data-pile]")];
  for (const card of cards.sort((a, b) => a.style.zIndex - b.style.zIndex)) {
    (piles[card.dataset.pile] ??= []).push(card.dataset.card ?? null);
  }
  return piles;
}"""
_SPOT = """([pile, count]) => {
  const cards = [...document.querySelectorAll(`[data-pile=${pile}]`)];
  cards.sort((a, b) => b.style.zIndex - a.style.zIndex);
  const box = (cards[count - 1] ?? document.querySelector(`[data-slot=${pile}]`))
    .getBoundingClientRect();
  const next = cards[count - 2]?.getBoundingClientRect();
  const covered = next?.x === box.x;
  return [box.x + box.width / 2, covered ? (box.y + next.y) / 2 : box.y + box.height * 0.15];
}"""
_PROGRESS = """() => ({
  state: document.documentElement.dataset.state,
  text: document.body.innerText,
  steps: performance.getEntriesByType("mark").map(({ name }) => name),
  files: performance.getEntriesByType("resource").map((file) => [file.name, file.responseStatus]),
})"""
# `evaluate` has no time limit of its own.
_STILL = """() => new Promise(async (resolve, reject) => {
  const limit = setTimeout(() => reject(new Error("the table never came to rest")), 60_000);
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  resolve(clearTimeout(limit));
})"""

_HEAR_WORKER = """() => {
  window.heard = new Promise((done) => {
    setTimeout(() => done("nothing"), 60_000);
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        for (const type of ["message", "error"]) this.addEventListener(type, () => done(type));
      }
    };
  });
}"""


def launch(playwright):
    """Pages live for seconds here, so optimising their wasm would cost more than it saves."""
    arguments = [*QUIET, "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --expose-gc"]
    return playwright.chromium.launch(executable_path=checks.headless_chromium(), args=arguments)


def shown(position):
    """What the DOM should show of a position: None for each card that is face down."""
    return {
        name: [str(card) if i >= position.face_down(name) else None for i, card in enumerate(pile)]
        for name in PILES
        if (pile := position.pile(name))
    }


class Table:
    """The game in a page, or in one of its frames."""

    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page.main_frame
        self.find = self.frame.locator
        self._last_tap = None, 0

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def url(self, path=""):
        """From the game's folder."""
        return urljoin(self.page.url, f"./{path}")

    def follow(self, link):
        """Change the fragment, as a link to this same page does."""
        self.frame.evaluate("link => location.hash = link", str(link))

    def ready(self):
        try:
            self.find("html:not([data-state=loading])").wait_for(state="attached", timeout=90_000)
        except Error as error:
            progress = self.find("html").evaluate(_PROGRESS, timeout=5000)  # it may be frozen
            error.add_note(f"The start got this far: {progress}")
            raise
        assert self.state != "error", self.find("#boot-text").inner_text()
        self.still()
        return self

    def still(self):
        self.frame.evaluate(_STILL)

    @property
    def state(self):
        return self.find("html").get_attribute("data-state")

    def wait_for(self, state):
        expect(self.find("html")).to_have_attribute("data-state", state)

    def piles(self):
        return self.frame.evaluate(_PILES)

    def shows(self, game):
        expect(self.find("#deal")).to_have_text(f"Deal {game.deal}")
        expect(self.find("#moves")).to_have_text(str(game.move_count))
        assert self.piles() == shown(game.position)

    def message(self, kind):
        """The words of the one message, if it is of this kind."""
        return self.find(f"#dock[data-kind={kind}] #message-words")

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True).filter(visible=True)

    def solver_workers(self):
        return [worker for worker in self.page.workers if worker.url.endswith("/solver-worker.js")]

    def hint_from_the_worker(self):
        """The page would do the work of a worker that failed, and so hide that."""
        self.frame.evaluate(_HEAR_WORKER)
        self.find("#tools [data-do=hint]").click()
        expect(self.find("[data-do=follow]")).to_be_visible()
        assert self.frame.evaluate("heard") == "message"

    def press(self, name):
        self.button(name).last.click()  # dialogs come last, and lie on top

    def menu(self, name):
        self.press("Menu")
        for step in filter(None, (_INSIDE.get(name), name)):
            self.find("dialog[open]").get_by_role("button", name=step).click()

    def choose_setting(self, label):
        self.menu("Settings")
        self.frame.get_by_label(label).click()
        self.press("Close")

    def spot(self, pile, count=1):
        """A point of the page on the part that shows of the card `count` from the top."""
        x, y = self.frame.evaluate(f"(at) => ({_STILL})().then(() => ({_SPOT})(at))", [pile, count])
        if self.frame.parent_frame:
            box = self.frame.frame_element().bounding_box()
            return x + box["x"], y + box["y"]
        return x, y

    def click(self, pile, count=1):
        self.page.mouse.click(*self._deliberately(pile, count))
        self._last_tap = pile, time.monotonic()

    def tap(self, pile, count=1):
        self.page.touchscreen.tap(*self._deliberately(pile, count))
        self._last_tap = pile, time.monotonic()

    def _deliberately(self, pile, count):
        """A spot to tap, once that would not be the second half of a double tap."""
        last, moment = self._last_tap
        if pile == last and not (pile == STOCK and self.find("[data-pile=s]").count()):
            time.sleep(max(moment + DELIBERATE - time.monotonic(), 0))
        return self.spot(pile, count)

    def drag_to(self, source, target, count=1):
        """Drag, without letting go."""
        start, end = self.spot(source, count), self.spot(target)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)

    def play(self, *moves):
        for move in map(Move.parse, map(str, moves)):
            if STOCK in (move.source, move.target):
                self.click(STOCK)
            else:
                self.drag_to(move.source, move.target, move.count)
                self.page.mouse.up()

    def play_to_the_win(self, game, make_move):
        for move in solution(game.deal, str(game.rules)):
            make_move(move)
            game.play(move)
            if cleared(game.position) and run(finishing_moves(game.position)) is not None:
                break
            if game.move_count % 25 == 0:
                self.shows(game)
        self.has_won()

    def make_each_kind_of_move(self, deal, rules, make_move):
        for game, move in before_each_kind_of_move(deal, rules):
            self.follow(game)
            self.shows(game)
            make_move(move)
            game.play(move)
            if not cleared(game.position):
                self.shows(game)
        self.has_won()

    def has_won(self):
        self.wait_for("won")
        assert {pile: len(cards) for pile, cards in self.piles().items()} == {
            f"f{number}": 13 for number in range(1, 9)
        }
        expect(self.find("#won")).to_contain_text("You won!")

    def spoken(self):
        return self.find("#speech p").last


class Fingers:
    """Touches, which Playwright itself can only tap with."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._free_at = 0

    def send(self, kind, *points, **options):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, **options}
        self._session.send("Input.dispatchTouchEvent", event)

    def taps(self, point, count, apart):
        """They are dated, so that a slow machine does not part them. None follows closely."""
        start = max(time.time(), self._free_at)
        for moment in (start + turn * apart for turn in range(count)):
            self.send("touchStart", point, timestamp=moment)
            self.send("touchEnd", timestamp=moment + 0.05)
        self._free_at = moment + 1

    def slide(self, start, end, steps=4):
        self.send("touchStart", start)
        for step in range(1, steps + 1):
            point = [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            self.send("touchMove", point)

    def drag(self, start, end):
        self.slide(start, end)
        self.send("touchEnd")
