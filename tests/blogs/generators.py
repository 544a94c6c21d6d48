"""Hugo and Jekyll sites, built from the recipes as docs/hosting.md prints them."""

import html
import re

import pytest
from playwright.sync_api import expect

from bundler.npm import read_tree, write_tree
from bundler.project import ROOT
from tests.browser.embeds import embed, start
from tests.games import played
from tests.terminal.commands import output, run


def recipe(language):
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    return re.search(f"```{language}\n(.*?)```", manual, re.DOTALL)[1]


def write(folder, texts, game):
    write_tree(folder, {name: text.encode() for name, text in texts.items()} | game)


def write_hugo(folder, address, site, post):
    texts = {
        "config.toml": f'baseURL = "{address}"',
        "layouts/shortcodes/toad.html": recipe("go-html-template"),
        "layouts/index.html": "<!doctype html>{{ range site.RegularPages }}{{ .Content }}{{ end }}",
        "layouts/_default/single.html": "<!doctype html>{{ .Content }}",
        "content/post.md": f"---\ntitle: A post\n---\nBefore\n\n{post}\n\nAfter",
    }
    write(folder, texts, {f"static/toad/{name}": data for name, data in site.items()})


def hugo(folder, address, site, post="{{< toad 7 >}}"):
    write_hugo(folder, address, site, post)
    output("hugo", "--minify", cwd=folder)
    return read_tree(folder / "public")


def jekyll(folder, address, site):
    origin = address.removesuffix("/blog/")
    listing = "{% for post in site.posts %}{{ post.content }}{% endfor %}"
    texts = {
        "_config.yml": f"url: {origin}\nbaseurl: /blog\npermalink: /:title/",
        "index.html": f"---\n---\n<!doctype html>{listing}",
        "_posts/2026-01-01-post.md": f"---\n---\nBefore\n\n{recipe('liquid')}\nAfter",
    }
    write(folder, texts, {f"toad/{name}": data for name, data in site.items()})
    output("jekyll", "build", cwd=folder)
    return read_tree(folder / "_site")


@pytest.mark.parametrize("generate", [hugo, jekyll])
def test_a_post_has_one_game_on_both_its_pages_and_a_link(generate, tmp_path, site, host, profile):
    host.put("/blog/", generate(tmp_path, host.url("/blog/"), site))
    page = profile().new_page()
    page.goto(host.url("/blog/post/"))
    link = host.url("/blog/toad/index.html#deal=7")
    expect(page.locator("american-toad > a")).to_have_attribute("href", link)
    assert page.locator("american-toad").get_attribute("id")
    start(page).play("draw")
    embed(page).shows(played(7, "classic", "draw"))
    page.goto(host.url("/blog/"))
    start(page, button="Continue").shows(played(7, "classic", "draw"))


@pytest.mark.parametrize(
    ("written", "title", "fragment"),
    [
        ("", "A winnable deal", ""),
        ("daily", "Today\u2019s deal", "deal=daily"),
        ("99999999999999999999", "Deal 99999999999999999999", "deal=99999999999999999999"),
        ('puzzle=17 rules="alternating" id="x"', "Puzzle 17", "puzzle=17&rules=alternating"),
        ('deal="7" rules="classic+runs"', "Classic + runs", "deal=7&rules=classic%2Bruns"),
    ],
)
def test_the_hugo_shortcode_as_people_write_it(
    written, title, fragment, tmp_path, site, host, profile
):
    host.put("/", hugo(tmp_path, host.url("/"), site, "{{< toad " + written + " >}}"))
    page = profile().new_page()
    page.goto(host.url("/post/"))
    expect(embed(page).find("#boot")).to_contain_text(title)
    assert html.unescape(page.locator("a").get_attribute("href")).endswith(f"#{fragment}")


def test_the_hugo_shortcode_passes_on_a_look(tmp_path, site, host, profile):
    host.put("/", hugo(tmp_path, host.url("/"), site, '{{< toad theme="dark" felt="slate" >}}'))
    page = profile().new_page()
    page.goto(host.url("/post/"))
    expect(embed(page).find("html[data-dark]")).to_have_attribute("data-felt", "slate")


@pytest.mark.parametrize(("written", "named"), [("dael=7", "dael"), ("7 alternating", "altern")])
def test_hugo_stops_at_what_the_shortcode_does_not_take(written, named, tmp_path):
    write_hugo(tmp_path, "/", {}, "{{< toad " + written + " >}}")
    done = run("hugo", cwd=tmp_path)
    assert done.returncode and re.search(f"post.md.* but not .*{named}", done.stdout + done.stderr)
