"""The poster's reading of a link, under Node, against Python's."""

import json
from itertools import permutations
from random import Random

from american_toad import NotationError
from american_toad.links import Link
from bundler.project import STATIC
from bundler.site import LIMITS
from tests.links import ACCEPTED, REFUSED
from tests.terminal.commands import output


def poster_reads(texts, folder):
    """What each link asks for, or None if it is refused."""
    (script := folder / "read.mjs").write_text(f"""
import {{ parseLink, textOf }} from "{(STATIC / "js/poster/link.js").as_uri()}";
globalThis.LIMITS = {json.dumps(LIMITS)};
function read(text) {{
  try {{
    return textOf(parseLink(new URL(`http:x#${{text}}`).hash));
  }} catch (error) {{
    if (error.name === "Failure") return null;
    throw error;
  }}
}}
console.log(JSON.stringify({json.dumps(texts)}.map(read)));""")
    return dict(zip(texts, json.loads(output("node", script)), strict=True))


def python_reads(text):
    try:
        return str(Link.parse(text))
    except NotationError:
        return None


def test_the_table_of_links(tmp_path):
    assert poster_reads([*ACCEPTED, *REFUSED], tmp_path) == ACCEPTED | dict.fromkeys(REFUSED)


def test_their_parts_in_any_order_and_cut_anywhere(tmp_path):
    parts = sorted({part for text in [*ACCEPTED, *REFUSED] for part in text.split("&")})
    texts = ["&".join(some) for some in permutations(parts, 2)]
    rng = Random(0)
    texts += [text[: rng.randrange(len(text))] for text in texts]
    assert poster_reads(texts, tmp_path) == {text: python_reads(text) for text in texts}
