"""Put the site together."""

import json
import shutil
from pathlib import Path

from american_toad.deals import LAST_DEAL
from american_toad.puzzle_numbers import LESSON_NUMBERS
from american_toad.rules import CLASSIC
from american_toad.solver import puzzle_count

from . import npm
from .art import deck, icons, pictures, typeface
from .i18n import catalogs
from .pages import assets, offline, openings, previews, templates
from .project import SITE, Files, hashed
from .release import notices
from .runtime import bytecode, packs, pyodide

LIMITS = {
    "deal": str(LAST_DEAL),
    "puzzle": str(puzzle_count(CLASSIC)),
    "lessons": {str(rules): list(map(str, each)) for rules, each in LESSON_NUMBERS.items()},
}
_ON_THE_POSTER = (
    "web/static/js/i18n/sentences.js",
    *(f"web/static/html/{n}.html" for n in ("page", "boot", "body")),
)


def build(folder: Path = SITE) -> Path:
    """Build into `folder`, replacing whatever is there."""
    npm.install()
    site = files(bytecode.game_sources())
    shutil.rmtree(folder, ignore_errors=True)
    npm.write_tree(folder, site)
    return folder


def files(sources: Files) -> Files:
    """The hashed folders change at different rates, so an update fetches only some."""
    python = pyodide.files()
    runtime, site = hashed(
        "runtime",
        assets.vendored(python["pyodide.js"])
        | packs.packed(wasm=python["wasm"], library=python["library"]),
    )
    cards, card_files = hashed(
        "deck",
        assets.sheet("deck", deck.rest_css()) | assets.sheet("poster") | typeface.files(),
    )
    words, word_files = hashed("words", _words())
    prepared, preview_files = hashed("previews", previews.of_puzzles()[0] | openings.files()[0])
    game = bytecode.game(sources) | catalogs.compiled()
    snapshot = pyodide.snapshot(python, game)
    ours = {"game": packs.archive(game), "snapshot": packs.archive(snapshot)}
    game_files = packs.packed(**ours)

    scripts = assets.modules(
        "boot.js",
        "download-worker.js",
        "solver-worker.js",
        DIALOGS=templates.dialogs(),
        GUIDE_BOOK=previews.as_json(previews.of_guide()[1]).decode(),
        RUNTIME={
            "version": pyodide.version(),
            "pyodide": f"../{runtime}/pyodide.js",
            "pyscript": f"../{runtime}/pyscript.js",
            "header": list(snapshot["header"]),
        },
        PACKS={
            name: packs.described(f"../{path}", site[path], python[name])
            for name in ("wasm", "library")
            for path in [f"{runtime}/{name}.data"]
        }
        | {
            name: packs.described(f"{name}.data", game_files[f"{name}.data"], content)
            for name, content in ours.items()
        },
    )
    start_files = ["style.css", f"../{cards}/deck.css", "boot.js", "download-worker.js"]
    start_files += [f"../{runtime}/pyodide.js", f"../{runtime}/pyscript.js"]
    scripts |= assets.classic(
        "start.js",
        "found.js",
        START_FILES=start_files,
        DECK=f"../{cards}/",
        WORDS=f"../{words}/",
        LANGUAGES=list(catalogs.names()),
        LIMITS=LIMITS,
        PREVIEWS=f"../{prepared}/",
        PUZZLES=previews.puzzle_index(),
        OPENINGS=openings.index(),
    )
    app, app_files = hashed("app", game_files | scripts | _styles())

    site |= (
        card_files | word_files | app_files | templates.files(app, cards, runtime) | icons.files()
    )
    site |= assets.classic("embed.js", ELEMENT_WORDS=_element_words())
    site["manifest.json"] = templates.manifest()
    site["notices.txt"] = notices.text().encode()
    # The last two are no part of the offline copy.
    return site | offline.files(site, app, start_files) | pictures.files() | preview_files


def _styles() -> Files:
    return assets.sheet("style", deck.first_css()) | assets.sheet("example")


def _words() -> Files:
    """For static/js/i18n/language.js: each language but English, in full and for a poster."""
    tables = {}
    for tag, language in catalogs.languages().items():
        if tag != "en":
            of_links = previews.words(previews.of_puzzles()[1] | openings.files()[1], language)
            of_guide = previews.words(previews.of_guide()[2], language)
            tables[tag] = catalogs.page_words(tag) | of_links | of_guide
            tables[f"{tag}-poster"] = catalogs.page_words(tag, _ON_THE_POSTER) | of_links
    texts = {tag: json.dumps(table, ensure_ascii=False) for tag, table in tables.items()}
    # The byte-order mark outranks whatever encoding a host may claim.
    return {
        f"{tag}.js": f"document.currentScript.words={text}".encode("utf-8-sig")
        for tag, text in texts.items()
    }


def _element_words() -> dict[str, dict[str, str]]:
    sentences = "web/static/js/i18n/embed-sentences.js"
    return {"en": {}} | {tag: catalogs.page_words(tag, sentences) for tag in catalogs.load()}
