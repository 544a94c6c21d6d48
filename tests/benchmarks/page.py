"""Speed and memory of the page in play."""

import json
import random
import statistics
from functools import partial

from american_toad import Game
from american_toad.player.records.outcome import Outcome
from american_toad.solver import finishing_moves
from american_toad.tasks import run
from tests.benchmarks.harness import at_most, beside, browser_and_host, p95
from tests.browser.driver import DESKTOP, FOLDER, PHONE, Fingers, Table
from tests.games import cleared, on_the_way_to_a_win, solution, with_long_pile
from tests.player.fakes import as_text, key_of
from tests.release import site_at
from tests.solver.losses import lost_games

EARLIER = "/earlier/"
# From the moment an event reaches the page until its last handler has returned.
HANDLING = """window.handled = [];
for (const type of ["pointerup", "keydown"]) {
  let start;
  addEventListener(type, () => (start = performance.now()), true);
  addEventListener(type, () => handled.push(performance.now() - start));
}"""
# Keeps hold of Python's memory, which the page itself has no reason to expose.
MEMORY = """{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    const memory = imports?.env?.memory ?? (made.instance ?? made).exports?.memory;
    // The xz decoder has a small one of its own.
    if (memory?.buffer.byteLength > 2e7) self.heap ??= memory;
    return made;
  };
}"""
TIME_UNTIL = """([selector, done]) => new Promise((resolve) => {
  const start = performance.now();
  const check = () => {
    if (!document.querySelector(done)) return;
    observer.disconnect();
    document.body.getBoundingClientRect();
    resolve(performance.now() - start);
  };
  const observer = new MutationObserver(check);
  observer.observe(document, { subtree: true, attributes: true, childList: true });
  document.querySelector(selector).click();
})"""
FRAME_EVENTS = "disabled-by-default-devtools.timeline.frame"
FRAMES = """() => {
  window.frameTimes = [];
  const tick = (time) => { frameTimes.push(time); requestAnimationFrame(tick) };
  requestAnimationFrame(tick);
}"""


def measure(against=None):
    with browser_and_host() as (browser, host):
        host.files[host.path("/solver-worker.js")] += MEMORY.encode()

        folders = [FOLDER, EARLIER] if against else [FOLDER]
        if against:
            host.put(EARLIER, site_at(against))

        def open_game(game, device=DESKTOP, stored=None, folder=FOLDER, **options):
            context = browser.new_context(**device, **options, service_workers="block")
            page = context.new_page()
            page.add_init_script(HANDLING + MEMORY)
            if stored:
                page.goto(host.url(f"{FOLDER}notices.txt"))
                page.evaluate("text => Object.assign(localStorage, JSON.parse(text))", stored)
            table = Table(page).open(host.url(f"{folder}#{game}"))
            if table.button("Skip").is_visible():
                table.press("Skip")
            return table

        compared = (partial(benchmark, folders=folders) for benchmark in (_input, _drag))
        for benchmark in (*compared, _motion, _long_records, _memory, _solver):
            yield from benchmark(open_game)
            for context in browser.contexts:
                context.close()


def _input(open_game, folders):
    """Up to where a game would finish by itself."""
    samples, memory = {at: [] for at in folders}, {}
    for game in (Game(11982, rules) for rules in ("classic", "alternating")):
        tables = {at: open_game(game, folder=at, reduced_motion="reduce") for at in samples}
        for move in solution(game.deal, str(game.rules)):
            game.play(move)
            if cleared(game.position):
                break
            for at in sorted(tables, reverse=game.move_count % 2):  # neither always goes first
                tables[at].play(move)
        for at, table in tables.items():
            samples[at] += table.page.evaluate("handled")
            memory[at] = _megabytes(table)
            table.page.close()
    for what, (ours, *others), budget, unit in [
        ("Input to DOM updated, 95th percentile", map(p95, samples.values()), 8, " ms"),
        ("Its median", map(statistics.median, samples.values()), 4, " ms"),
        ("Memory after a game", memory.values(), 60, " MB"),
    ]:
        yield at_most(what, ours, budget, unit, beside(others, unit))


def _megabytes(table):
    session = table.page.context.new_cdp_session(table.page)
    session.send("HeapProfiler.collectGarbage")
    script = session.send("Runtime.getHeapUsage")
    python = table.page.evaluate("heap.buffer.byteLength")
    return (script["usedSize"] + script["embedderHeapUsedSize"] + python) / 1e6


def _shuttling(move_count):
    """A game in which one card can go to and fro for ever, and has."""
    game = Game(1)
    while "w-t8" not in map(str, game.position.legal_moves()):
        game.play("draw")
    game.play("w-t8")
    while game.move_count < move_count:
        game.play("t8-t3" if len(game.position.pile("t8")) > 1 else "t3-t8")
    return game


def _results(count):
    chance, prefix = random.Random(1), f"american-toad:{FOLDER}:"
    results = (
        Outcome(
            "classic",
            "deal",
            str(deal),
            f"{deal:012x}",
            at,
            0,
            won,
            "",
            "2026-01-01",
            0,
            deal % 900,
            250,
        )
        for deal in range(10**6, 10**6 + count)
        for at in [1_700_000_000_000 + chance.randrange(10**10)]
        for won in [at * (chance.random() < 0.6)]
    )
    return json.dumps({prefix + key_of(result): as_text(result) for result in results})


def _long_records(open_game):
    """The same two inputs, draw and undo, in three pages by turns."""
    tables = [
        open_game(_shuttling(30), reduced_motion="reduce"),
        open_game(_shuttling(3000), reduced_motion="reduce"),
        open_game(_shuttling(30), stored=_results(10_000), reduced_motion="reduce"),
    ]
    for _ in range(150):
        for table in tables:
            for key in "du":
                table.page.keyboard.press(key)
                table.still()
    short, long, many = (statistics.median(table.page.evaluate("handled")) for table in tables)
    for what, time in [("at move 3,000 against move 30", long), ("with 10,000 results", many)]:
        note = f", {time:.1f} ms against {short:.1f} ms"
        # The page's timer ticks in tenths of a millisecond.
        yield f"Median input {what}", f"{time / short:.2f}x{note}", "no slower", time < short + 0.15
    times = []
    for _ in range(5):
        table = tables[2].reload()
        times.append(table.page.evaluate(TIME_UNTIL, ["[data-do=stats]", "#stats-dialog[open]"]))
    yield at_most("Statistics open with 10,000 results", statistics.median(times), 200, " ms")


def _drag(open_game, folders):
    ours, *others = (100 * _frames_on_time(open_game, folder) for folder in folders)
    figure = f"{ours:.1f}%{beside(others, '%')}"
    yield "Frames on time dragging 13 cards, CPU 4x slower", figure, "at least 98%", ours >= 98


def _frames_on_time(open_game, folder):
    game, pile = with_long_pile(13)
    table = open_game(game, PHONE, folder=folder, device_scale_factor=2)
    x, y = table.spot(pile, 13)
    fingers = Fingers(table.page)
    fingers.slide((x, y), (x + 20, y + 20))
    assert table.find(".dragged").count() == 13
    _watch_frames(table)
    for step in range(300):
        fingers.send("touchMove", (30 + 3 * abs(step % 200 - 100), y + step / 3))
    return _share_on_time(table)


def _motion(open_game):
    """Forty moves, among which the toad hops, and then Finish, its flourishes and the ring."""
    end = on_the_way_to_a_win(1, "classic", lambda at: run(finishing_moves(at)))
    game = on_the_way_to_a_win(1, "classic", lambda at: len(at.reserve) < 15)
    table = open_game(game, PHONE, device_scale_factor=2)
    _watch_frames(table)
    for move in end.moves[game.move_count :][:40]:
        table.tap("s" if move.target == "s" else move.source, move.count)
    table.still()
    shares = {"in play": _share_on_time(table)}
    table = open_game(end, PHONE, device_scale_factor=2)
    table.button("Finish").wait_for()
    shares["in a win"] = _share_drawn(table, lambda: (table.press("Finish"), table.still()))
    for what, share in shares.items():
        yield f"Frames on time {what}, CPU 4x slower", f"{share:.1%}", "at least 95%", share >= 0.95


def _share_drawn(table, action):
    """By the compositor's count. It moves these cards alone, and counting on the page slows it."""
    browser = table.page.context.browser
    _slow_down(table)
    browser.start_tracing(page=table.page, categories=[FRAME_EVENTS])
    action()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    drawn = sum(event["name"] == "DrawFrame" for event in events)
    dropped = [event["args"] for event in events if event["name"] == "DroppedFrame"]
    return drawn / (drawn + sum(not frame["hasPartialUpdate"] for frame in dropped))


def _slow_down(table):
    session = table.page.context.new_cdp_session(table.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def _watch_frames(table):
    _slow_down(table)
    table.page.evaluate(FRAMES)


def _share_on_time(table):
    times = table.page.evaluate("frameTimes")
    table.page.close()
    return (len(times) - 1) / round((times[-1] - times[0]) * 60 / 1000)


def _memory(open_game):
    table = open_game("deal=100", reduced_motion="reduce")
    used = {}
    for deal in range(1, 51):
        # Most of each game arrives by link; its last moves, undo and a dialog are real input.
        moves = solution(deal, "classic")
        game = Game(deal)
        game.play_all(moves[:100])
        table.follow(game)
        table.shows(game)
        table.play(*moves[100:115])
        for key in "uuurrr":
            table.page.keyboard.press(key)
        game.play_all(moves[100:])
        table.follow(game)
        table.wait_for("won")
        table.menu("Statistics")
        table.press("Close")
        table.press("New game")
        if deal in (5, 50):
            used[deal] = _megabytes(table)
    note = f", {used[50]:.1f} MB against {used[5]:.1f} MB"
    yield at_most("Memory after 50 games against after 5", used[50] / used[5], 1.1, "x", note)


def _solver(open_game):
    table = open_game("deal=100", reduced_motion="reduce")

    def timed(button, done):
        return table.page.evaluate(TIME_UNTIL, [button, done])

    hint = ("[data-do=hint]", "[data-do=follow]")
    timed(*hint)  # starts the worker
    times = []
    for game in (Game(deal, rules) for deal in (1, 2, 3) for rules in ("classic", "alternating")):
        table.follow(game)
        table.shows(game)
        while table.state == "playing":
            times.append(timed(*hint))
            table.find("[data-do=follow]").dispatch_event("click")
    yield at_most("Hint, 95th percentile over six whole games", p95(times), 100, " ms")

    times = []
    for rules in ("Classic Build", "Alternating Build"):
        table.menu("Today")
        table.find("#new-game details").evaluate("rules => { rules.open = true }")
        table.page.get_by_label(rules).check()
        table.page.get_by_label("Medium").check()
        table.press("New game")
        table.find("#rules", has_text=f"{rules.split()[0]} · Medium").wait_for()
        for _ in range(10):
            table.find("#deal").evaluate("deal => deal.replaceChildren()")
            times.append(timed("#won-new", "#deal:not(:empty)") / 1000)
    yield at_most("Medium deal found, 95th percentile", p95(times), 3, " s")

    # Reviews of badly played games are the longest searches that a player can ask for.
    for game in (*lost_games("classic", 1, 4), *lost_games("alternating", 1, 4), Game(915)):
        table.follow(game)
        table.shows(game)
        timed("[data-do=review]", "#bands i")
    largest = table.solver_workers()[0].evaluate("heap.buffer.byteLength") / 1e6  # never shrinks
    yield at_most("Worker memory at its largest", largest, 200, " MB")
