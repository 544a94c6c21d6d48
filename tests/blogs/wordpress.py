"""The plugin's zip in WordPress, as its administrator, an Author and a reader meet it."""

import html
import json
import re
from contextlib import suppress
from urllib.parse import parse_qsl, quote, urlencode

import pytest
from playwright.sync_api import expect

from american_toad import Game, NotationError
from american_toad.links import Link
from bundler.i18n import catalogs
from bundler.release import dist
from tests.blogs.installation import PASSWORD, THEMES, wordpress_in
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.embeds import embed, start
from tests.games import played
from tests.links import ACCEPTED, REFUSED
from tests.terminal.commands import fetch

GAME = "/wp-content/plugins/american-toad/game/"
SIMPLE_LINK = r"(deal=[^&<]+&?)?(puzzle=[^&]+&?)?(rules=[^&]+&?)?(lang=\w+)?"
ELSEWHERE = re.compile(r"^https?://(?!127\.0\.0\.1:)")
# Both themes list excerpts unless they are told to list whole posts.
SWITCH_THEME = """switch_theme($values[0]);
    set_theme_mod('display_excerpt_or_full_post', 'full');
    $loop = '<!-- wp:query {"query":{"inherit":true}} --><div><!-- wp:post-template -->'
        . '<!-- wp:post-content /--><!-- /wp:post-template --></div><!-- /wp:query -->';
    file_put_contents(get_theme_root() . '/twentytwentythree/templates/home.html', $loop);"""


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    dist.write_zips(folder := tmp_path_factory.mktemp("dist"))
    return folder / "american-toad-wordpress.zip"


@pytest.fixture(scope="module")
def blog(tmp_path_factory, browser, package):
    with wordpress_in(tmp_path_factory.mktemp("wp")) as blog:
        with browser.new_context(**DESKTOP) as context:
            page = upload(blog, context, package)
            page.get_by_role("link", name="Activate Plugin").click()
            expect(page.get_by_text("Plugin activated")).to_be_visible()
        yield blog
        assert "plugins/american-toad" not in (blog.folder / "debug.log").read_text()


def signed_in(blog, context, user, path):
    context.route(ELSEWHERE, lambda route: route.abort())
    form = {"log": user, "pwd": PASSWORD}
    context.request.post(f"{blog.address}/wp-login.php", form=form, max_redirects=0)
    page = context.new_page()
    page.goto(f"{blog.address}/wp-admin/{path}")
    return page


def upload(blog, context, package):
    page = signed_in(blog, context, "admin", "plugin-install.php?tab=upload")
    page.locator("#pluginzip").set_input_files(package)
    page.get_by_role("button", name="Install Now").click()
    return page


def read(address):
    return fetch(address).read().decode()


def elements(address):
    """The attributes of each game on a page."""
    tags = re.findall(r"<american-toad ([^>]*)>", read(address))
    return [dict(re.findall(r'(\w+)="([^"]*)"', tag)) for tag in tags]


def test_an_author_adds_the_block_sees_a_preview_and_publishes(blog, profile):
    may = "return user_can(get_user_by('login', 'author'), 'unfiltered_html');"
    assert blog.php(may) is False
    page = signed_in(blog, profile(), "author", "post-new.php")
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    canvas = page.frame("editor-canvas") or page  # later versions edit in a frame
    canvas.get_by_role("textbox", name="Add title").fill("My game")
    page.keyboard.press("Enter")
    page.keyboard.type("/solitaire")
    page.get_by_role("option", name="American Toad").click()
    preview = canvas.frame_locator("[title='Preview of the game']").locator("#boot")

    page.get_by_label("Game", exact=True).select_option(label="Today\u2019s puzzle")
    expect(preview).to_contain_text("Today\u2019s puzzle")
    page.get_by_label("Game", exact=True).select_option(label="A deal by number")
    page.get_by_label("Deal number").fill("")
    page.get_by_label("Deal number").fill("seven")
    expect(preview).to_contain_text("“seven” is not a deal")
    page.get_by_label("Deal number").fill("7")
    page.get_by_label("Rules").select_option("alternating")
    expect(preview).to_contain_text("Deal 7")
    page.get_by_label("Language").select_option(label="English")
    page.get_by_label("Felt").select_option("clay")
    expect(canvas.frame_locator("[title='Preview of the game']").locator("html")).to_have_attribute(
        "data-felt", "clay"
    )
    assert not [text for text in logged if "deprecated" in text and "Control" in text]

    page.get_by_role("button", name="Publish", exact=True).click()
    panel = page.get_by_role("region", name="Editor publish")
    panel.get_by_role("button", name="Publish", exact=True).click()
    address = panel.get_by_role("link", name="View Post").get_attribute("href")
    assert {"lang": "en", "felt": "clay"}.items() <= elements(address)[0].items()
    page.goto(address)
    start(page).shows(Game(7, "alternating"))


@pytest.mark.parametrize("theme", THEMES)
def test_a_reader_on_a_phone_has_one_game_on_every_page_and_calls_no_other_site(
    blog, profile, theme
):
    blog.php(SWITCH_THEME, theme)
    post = blog.publish("Before\n\n[american_toad 1]\n\nAfter")
    context, strays = profile(PHONE), []
    context.route(ELSEWHERE, lambda route: (strays.append(route.request.url), route.abort()))
    page = context.new_page()
    page.goto(post)
    start(page).tap("s")
    embed(page).shows(played(1, "classic", "draw"))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.goto(blog.address)
    start(page, button="Continue").shows(played(1, "classic", "draw"))
    assert not strays


def test_readers_keep_their_games_through_an_update(blog, profile, package):
    page = profile().new_page()
    page.goto(blog.publish('<!-- wp:american-toad/game {"deal":"1"} /-->'))
    start(page).play("r-t2")
    admin = upload(blog, profile(), package)
    admin.get_by_role("link", name="Replace current with uploaded").click()
    expect(admin.get_by_text("Plugin updated successfully")).to_be_visible()
    page.reload()
    start(page, button="Continue").shows(played(1, "classic", "r-t2"))


def test_the_script_loads_once_and_only_beside_a_game(blog):
    assert "american-toad" not in read(blog.publish("No game here"))
    assert read(blog.publish("[american_toad] [american_toad daily]")).count("/embed.js") == 1


def test_a_feed_gets_a_link(blog):
    blog.publish("[american_toad puzzle=17 rules=alternating]")
    feed = html.unescape(read(f"{blog.address}/?feed=rss2"))
    assert f'<a href="{blog.address}{GAME}index.html#puzzle=17&rules=alternating">Play' in feed
    assert "<american-toad" not in feed and "embed.js" not in feed


def test_a_blog_in_any_regional_form_of_a_language_gets_its_words(blog):
    words = catalogs.page_words("de", "web/wordpress/")
    code = """return [
        do_shortcode('[american_toad]'),
        wp_scripts()->print_translations('american-toad-editor', false),
    ];"""
    post, editor = blog.php(code, before="define('WPLANG', 'de_AT');")
    assert words["Play American Toad solitaire"] in post
    assert json.dumps(words["A deal by number"]) in editor


def test_twins_have_ids_of_their_own_which_an_edit_does_not_change(blog):
    post = blog.publish("[american_toad 7] [american_toad 7 lang=de] [american_toad 7 id=mine]")
    ids = [element["id"] for element in elements(post)]
    assert len(set(ids)) == 3 and ids[2] == "mine"
    edit = """$post = get_post($values[0]);
        $post->post_content = '[american_toad 8]' . $post->post_content;
        wp_update_post($post);"""
    blog.php(edit, post.rpartition("=")[2])
    assert [element["id"] for element in elements(post)][1:] == ids


@pytest.mark.parametrize(
    ("written", "choices"),
    [
        ("", {}),
        ("deal=”11,982” rules=“Classic+Runs”", {"deal": "11982", "rules": "classic+runs"}),
        ('deal=" #007 " rules="classic runs"', {"deal": "7", "rules": "classic+runs"}),
        ('DEAL="" puzzle=Daily lang=pt-BR', {"puzzle": "daily", "lang": "pt-BR"}),
        ("7 theme=Dark felt=“slate”", {"deal": "7", "theme": "Dark", "felt": "slate"}),
    ],
)
def test_a_shortcode_as_people_write_it(blog, written, choices):
    [element] = elements(blog.publish(f"[american_toad {written}]"))
    assert element == {"src": blog.address + GAME, "id": element["id"], **choices}


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("[american_toad dael=7]", "“dael” is not an option"),
        ("[american_toad 7 alternating]", "“alternating” is not an option"),
        ("[american_toad lang=German]", "“German” is not a language code"),
        ("[american_toad id='a\" onclick=\"b']", "is not an id"),
        (r'<!-- wp:american-toad/game {"lang":"\u003cb\u003e7"} /-->', "“&lt;b&gt;7” is not a"),
    ],
)
def test_a_wrong_attribute_is_named_as_text_and_no_game_is_dealt(blog, content, complaint):
    page = read(blog.publish(content))
    assert complaint in page
    assert "<american-toad" not in page


def test_a_shortcode_asks_for_what_the_same_link_does(blog):
    def asked(text):
        with suppress(NotationError):
            return Link.parse(text)

    simple = [text for text in [*ACCEPTED, *REFUSED] if re.fullmatch(SIMPLE_LINK, text)]
    assert len(simple) > 15
    codes = (" ".join(f'{name}="{value}"' for name, value in parse_qsl(text)) for text in simple)
    post = blog.publish("\n\n".join(f"[american_toad {code}]" for code in codes))
    for text, element in zip(simple, elements(post), strict=True):
        assert asked(urlencode(element, quote_via=quote)) == asked(text), text
