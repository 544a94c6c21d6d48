"""The page's scripts that need no browser, under Node."""

import json
from itertools import permutations
from random import Random

import pytest

from american_toad import NotationError
from american_toad.links import Link
from american_toad.rules import CLASSIC
from bundler.project import STATIC
from bundler.site import LIMITS
from tests.links import ACCEPTED, REFUSED
from tests.terminal.commands import output

TABLE = """
const box = (x, y, width, height) => ({ x, y, width, height });
const slots = { r: box(0, 400, 60, 84), w: box(70, 400, 60, 84), s: box(140, 400, 60, 84) };
for (let at = 0; at < 8; at++) {
  slots[`f${at + 1}`] = box(44 * at, 0, 40, 56);
  slots[`t${at + 1}`] = box(44 * at, 64, 40, 56);
}
const layout = new Layout(box(0, 0, 352, 500), slots, box(0, 64, 352, 330), box(0, 0, 0, 0));
const places = (size) => Array.from({ length: size }, (_, at) => layout.place("t1", at, size));
"""


@pytest.fixture
def script(tmp_path):
    """Gives the value of an expression, with a module's exports at hand."""

    def run(module, expression, before=""):
        (path := tmp_path / "test.mjs").write_text(f"""
globalThis.LIMITS = {json.dumps(LIMITS)};
Object.assign(globalThis, await import("{(STATIC / "js" / module).as_uri()}"));
{before}
console.log(JSON.stringify({expression}));""")
        return json.loads(output("node", path))

    return run


@pytest.mark.parametrize("size", [1, 2, 13, 26, 40, 104])
def test_a_pile_of_any_length_fits_in_order(script, size):
    asked = f"[places({size}).map(({{ y }}) => y), layout.isTight('t1', {size})]"
    tops, is_tight = script("table/geometry.js", asked, TABLE)
    assert tops == sorted(set(tops)) and tops[-1] + 56 <= 394.001
    assert is_tight == (size > 13)


@pytest.mark.parametrize("places", [(1,), (2,), (3, 4), (1, 19), (7, 26)])
def test_a_marked_card_can_be_read_however_tight_its_pile_is(script, places):
    marked = f"{TABLE} layout.marked = {[['t1', place] for place in places]};"
    tops = script("table/geometry.js", "places(26).map(({ y }) => y)", marked)
    assert tops == sorted(set(tops)) and tops[-1] + 56 <= 394
    assert all(tops[1 - place] - tops[-place] >= 19 for place in places if place > 1)


@pytest.mark.parametrize("size", [13, 26, 40])
def test_every_card_of_a_spread_pile_can_be_read_and_picked(script, size):
    asked = f"places({size}).map(({{ x, y }}) => [y, layout.at(x + 20, y + 20, () => {size})])"
    found = script("table/geometry.js", asked, f"{TABLE} layout.spread = 't1';")
    assert [under for _, under in found] == [["t1", size - index] for index in range(size)]
    assert max(y for y, _ in found) + 56 <= 394


def test_what_is_under_a_finger_and_where_a_drop_goes(script):
    points = [[10, 70], [10, 100], [10, 150], [10, 300], [90, 430], [50, 70], [300, 450]]
    asked = f"{points}.map(([x, y]) => layout.at(x, y, (pile) => ({{ t1: 3, w: 30 }})[pile] ?? 0))"
    assert script("table/geometry.js", asked, TABLE) == [
        *(["t1", cards] for cards in (3, 2, 1, 0)),
        *(["w", 1], ["t2", 0], ["", 0]),
    ]
    drops = [[70, ["t3", "t2"]], [70, ["t3", "t7"]], [70, ["t7"]], [350, ["t2"]], [400, ["t2"]]]
    asked = f"{drops}.map(([y, piles]) => layout.mostOverlapped(box(56, y, 40, 56), piles))"
    assert script("table/geometry.js", asked, TABLE) == ["t2", "t3", "", "t2", ""]


@pytest.mark.parametrize(
    ("presses", "names"),
    [
        ([["\u0432", "KeyD"], ["\u0413", "KeyU"], ["?", "Digit7"]], "du?"),  # Russian
        ([["\u03c2", "KeyW"]], "w"),  # Greek
        ([["\u05d2", "KeyD"], ["'", "KeyW"], ["e", "KeyD"]], "dwe"),  # Hebrew, then Dvorak
        ([["z", "KeyW"], [",", "KeyM"], ["m", "Semicolon"]], "z,m"),  # AZERTY
        ([["h", "KeyJ"], [",", "KeyW"]], "h,"),  # Dvorak
        ([["\uff13", "Digit3"], ["Process", "KeyH"]], "3h"),  # Japanese
    ],
)
def test_keys_work_on_any_layout_and_do_not_move_on_a_latin_one(script, presses, names):
    asked = f"{json.dumps(presses)}.map(([key, code]) => nameOf({{ key, code }})).join('')"
    assert script("input/keys.js", asked) == names


def poster_reads(script, texts):
    """For each link, what the poster reads in it and whether it names a fault."""
    read = "(hash) => [readLink(hash), Boolean(faultIn(hash))]"
    asked = f"{json.dumps(texts)}.map((text) => new URL(`http:x#${{text}}`).hash).map({read})"
    return zip(texts, script("poster/link.js", asked), strict=True)


def python_reads(text):
    try:
        return Link.parse(text)
    except NotationError:
        return None


def test_the_poster_never_disagrees_with_the_game(script):
    parts = sorted({part for text in [*ACCEPTED, *REFUSED] for part in text.split("&")})
    texts = [*ACCEPTED, *REFUSED, *("&".join(some) for some in permutations(parts, 2))]
    rng = Random(0)
    texts += [text[: rng.randrange(len(text))] for text in texts if text]
    for text, (read, is_wrong) in poster_reads(script, texts):
        link = python_reads(text)
        assert not (is_wrong and link), text
        if read is not None:
            assert link, text
            named = {"deal": link.deal, "puzzle": link.puzzle, "moves": ".".join(link.moves)}
            assert all(read.get(name, "") == str(value or "") for name, value in named.items()), (
                text
            )
            assert read.get("rules", "classic") == str(link.rules or CLASSIC), text


def test_the_poster_reads_every_link_that_the_game_writes(script):
    texts = [text for text in ACCEPTED.values() if text]
    assert all(read for _, (read, _) in poster_reads(script, texts))
