import pytest
from playwright.sync_api import expect

from american_toad import Game
from american_toad.piles import FOUNDATIONS
from bundler import project
from tests.browser.driver import FOLDER, PHONE, Fingers, Table
from tests.games import about_to_finish, careless, played, two_targets, with_long_pile
from tests.marks import slow

AXE = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
DIALOGS = [
    "Today",
    "Ask the solver",
    "Recent games",
    "How to play",
    "Statistics",
    "Settings",
    "Share",
    "Embed",
]


def keys(table, *names):
    for name in names:
        table.page.keyboard.press(name)


def focused(table):
    return table.page.evaluate("document.activeElement.dataset.slot")


def test_each_kind_of_move_by_keyboard(open_game):
    table = open_game()

    def go_to(pile):
        if pile in FOUNDATIONS:
            place = int(table.find(f"[data-slot={pile}]").get_attribute("data-place"))
            keys(table, str(place + 1), "ArrowDown")
        else:
            keys(table, {"w": "w", "r": "e"}.get(pile, pile[-1]))

    def type_move(move):
        if "s" in (move.source, move.target):
            keys(table, "d")
            return
        go_to(move.source)
        keys(table, *["ArrowUp"] * (move.count - 1), "Space")
        go_to(move.target)
        keys(table, "Space")

    table.make_each_kind_of_move(24, "alternating", type_move)
    expect(table.find("#speech")).to_contain_text("You won")


def test_arrows_enter_and_single_keys(open_game):
    table = open_game("deal=1")
    keys(table, "ArrowRight")
    assert focused(table) == "s"
    keys(table, "Enter", "ArrowLeft", "ArrowLeft")
    assert focused(table) == "r"
    assert table.find("#cursor").bounding_box() == pytest.approx(
        table.find("[data-slot=r]").bounding_box(), abs=3
    )
    keys(table, "Enter")
    table.shows(played(1, "classic", "draw r-t2"))
    keys(table, "u", "u", "r", "Control+d", "Alt+u")
    table.shows(played(1, "classic", "draw"))
    keys(table, "?")
    expect(table.find("#keys-dialog")).to_be_visible()
    keys(table, "d", "Escape")
    assert focused(table) == "r"
    keys(table, "Control+z", "Control+y", "Meta+z", "Meta+Shift+z")
    table.shows(played(1, "classic", "draw"))
    keys(table, "Tab")  # one Tab leaves the table
    assert focused(table) is None
    table.choose_setting("Single-key shortcuts")
    keys(table, "d", "Control+z")
    table.shows(Game(1))
    keys(table, "F2")
    expect(table.find("#deal")).not_to_have_text("Deal 1")


def test_letters_work_on_a_russian_layout(open_game):
    table = open_game("deal=1")
    event = {"type": "keyDown", "key": "\u0432", "code": "KeyD"}
    table.page.context.new_cdp_session(table.page).send("Input.dispatchKeyEvent", event)
    table.shows(played(1, "classic", "draw"))


def test_the_focus_never_falls_to_the_body(open_game):
    game, last = about_to_finish()
    table = open_game("deal=1")

    def leaves_the_focus_on(button, place):
        table.button(button).last.press("Enter")
        expect(table.find(f"{place}:focus")).to_be_visible()

    table.button("Skip").focus()
    keys(table, "h")  # the hint's panel takes the place of the guide's
    expect(table.button("Play it")).to_be_focused()
    leaves_the_focus_on("Play it", "[data-slot]")
    leaves_the_focus_on("Skip", "[data-slot]")
    keys(table, "n")
    leaves_the_focus_on("Go back", "[data-slot]")
    table.find("#which").press("Enter")
    table.find("#todays-puzzle").press("Enter")
    expect(table.find("#which")).to_be_focused()
    table.find("[data-slot=s]").focus()
    keys(table, "h")
    table.button("More help").press("Enter")
    expect(table.find(".marked").first).to_be_visible()
    leaves_the_focus_on("More help", "[data-do=follow]")
    table.follow(game)
    table.shows(game)
    keys(table, last.source[-1], "Enter")
    expect(table.find("#won")).to_be_focused()
    leaves_the_focus_on("Menu", "#menu-dialog button")
    leaves_the_focus_on("Statistics", "#stats-dialog button")
    leaves_the_focus_on("Recent games", "#recent-dialog button")
    leaves_the_focus_on("Play again", "[data-do=menu]")


def test_browser_shortcuts_are_not_swallowed(open_game):
    table = open_game("deal=1")
    table.page.evaluate(
        "taken = []; addEventListener('keydown', (e) => e.defaultPrevented && taken.push(e.key))"
    )
    keys(table, "s", "Control+f", "Control+1", "Meta+r", "Alt+ArrowDown", "F6", "Tab")
    assert table.page.evaluate("taken") == ["s"]


def test_announcements(open_game):
    table = open_game("deal=1")
    expect(table.find("#speech")).to_have_attribute("aria-live", "polite")
    expect(table.button("Reserve, King of diamonds, 20 cards")).to_be_attached()
    for pressed, words in [
        (["d"], "Drew the 8 of spades."),
        (["e", "Space"], "Picked up King of diamonds. It can go to pile 2."),
        (["2", "Space"], "King of diamonds to pile 2. The reserve turns up the 4 of hearts."),
        (["ArrowUp"], "2 cards from the Ace of diamonds."),
        (["u"], "Undid: King of diamonds, the reserve, to the Ace of diamonds, pile 2."),
        (["t"], "Stock, 74 cards, pass 1 of 2. Draw. Waste, 8 of spades, 1 card. Reserve, King"),
        (["d"] * 75, "Redealt 75 cards, last pass."),
    ]:
        keys(table, *pressed)
        expect(table.spoken()).to_contain_text(words)
    expect(table.button("Stock, 75 cards, last pass. Draw")).to_be_attached()
    for key, words in [("b", "The base rank is 3"), ("m", "2 moves. Draw. King of diamonds")]:
        keys(table, key)
        expect(table.message("toast")).to_contain_text(words)
        expect(table.spoken()).to_contain_text(words)
    table.follow(careless(2))
    expect(table.spoken()).to_contain_text("This game is lost.")


def test_a_screen_readers_clicks_pick_up_and_drop(open_game):
    game = two_targets()
    game.play("w-t3")
    table = open_game(game)
    table.find("[data-slot=t3]").evaluate("slot => slot.click()")  # as a screen reader does
    table.find("[data-slot=t8]").evaluate("slot => slot.click()")
    game.play("t3-t8")
    table.shows(game)


def test_a_long_press_picks_a_card_up(open_game):
    game = two_targets()
    table = open_game(game, PHONE)
    fingers = Fingers(table.page)
    fingers.send("touchStart", table.spot("w"))
    expect(table.find(".held")).to_have_count(1)
    fingers.send("touchEnd")
    table.tap("t8")
    game.play("w-t8")
    table.shows(game)


def violations(table):
    if not table.frame.evaluate("'axe' in window"):
        table.frame.evaluate((project.NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
    table.still()
    return table.frame.evaluate(AXE)


@pytest.mark.parametrize("scheme", ["light", *slow("dark")])
def test_axe_finds_nothing(open_game, scheme):
    game, last = about_to_finish()
    table = open_game("deal=1", PHONE, color_scheme=scheme)
    assert violations(table) == []
    table.play("draw")
    for felt in ("Pond", "Clay", "Slate", "Moss"):
        table.choose_setting(felt)
        assert violations(table) == [], felt
    table.press("Hint")
    expect(table.message("advice")).to_be_visible()
    assert violations(table) == []
    table.press("Menu")
    assert violations(table) == []
    keys(table, "Escape")
    for dialog in DIALOGS:
        table.menu(dialog)
        assert violations(table) == [], dialog
        keys(table, "Escape")
    keys(table, "?")
    assert violations(table) == []
    keys(table, "Escape")
    for other, shows in [
        (with_long_pile(40)[0], "#spreaders button"),
        (careless(2), "[data-do=rewind]"),
    ]:
        table.follow(other)
        table.shows(other)
        expect(table.find(shows).filter(visible=True).first).to_be_visible()
        assert violations(table) == [], shows
    table.follow(game)
    table.shows(game)
    table.menu("Review")
    expect(table.message("replay")).to_be_visible()
    assert violations(table) == []
    table.press("Close")
    table.play(last)
    expect(table.find("#won")).to_be_visible()
    assert violations(table) == []


def test_axe_finds_nothing_on_the_poster(host, profile):
    table = Table(profile().new_page())
    table.page.goto(host.url(f"{FOLDER}embed.html"))
    assert violations(table) == []


def test_text_on_every_felt_has_the_contrast_that_axe_cannot_work_out(open_game):
    """axe gives up on a gradient. The felt is lightest where the gradient is clear."""
    table = open_game("deal=1")
    ratio = """() => {
      const luminance = (color) => color.match(/\\d+/g).slice(0, 3)
        .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
        .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
      return luminance(getComputedStyle(document.getElementById("pass")).color)
        / luminance(getComputedStyle(document.documentElement).backgroundColor);
    }"""
    for felt in ("Pond", "Clay", "Slate", "Moss"):
        table.choose_setting(felt)
        for scheme in ("light", "dark"):
            table.page.emulate_media(color_scheme=scheme)
            table.still()
            assert table.page.evaluate(ratio) >= 4.5, (felt, scheme)


def test_reduced_motion_and_forced_colors(open_game):
    table = open_game("deal=1", forced_colors="active")
    table.click("r")
    assert table.page.evaluate("document.getAnimations().length") == 0
    expect(table.find("[data-card=KD]")).to_have_css("background-color", "rgb(255, 253, 247)")
    keys(table, "1")
    expect(table.find("#cursor")).to_have_css("outline-style", "dashed")
