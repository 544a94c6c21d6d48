from urllib.parse import quote

import pytest

from american_toad import Card, Game, IllegalMoveError, Move, NotationError, Rules, link_parts
from american_toad.link_parts import MOST_MOVES

LINE = "deal=1&rules=classic&moves=r-t2.draw.draw.draw.draw.w-t1"


def test_the_two_errors_are_different_value_errors():
    assert issubclass(NotationError, ValueError)
    assert issubclass(IllegalMoveError, ValueError)
    assert not issubclass(NotationError, IllegalMoveError)
    assert not issubclass(IllegalMoveError, NotationError)


def test_case_and_spaces_are_forgiven():
    assert str(Move.parse(" T1 - t4 X3 ")) == "t1-t4x3"
    assert str(Move.parse("t1-t4x1")) == "t1-t4"
    assert str(Move.parse("Draw\n")) == "draw"
    assert str(Card.parse(" 10d")) == "TD"
    assert str(Rules.parse(" Classic + RUNS ")) == "classic+runs"
    assert Game(" #11,982 ").deal == 11982
    assert Game(1).position.pile(" T1 ") == (Card.parse("9H"),)


@pytest.mark.parametrize("text", ["", "t9-t1", "t1", "t1-t2x0", "f-t1", "w-s", "s-w", "drawdraw"])
def test_malformed_moves(text):
    with pytest.raises(NotationError, match="is not a move"):
        Game(1).play(text)


@pytest.mark.parametrize(
    "deal", [0, -1, 10**20 + 1, 1.0, True, None, "", "1e5", "1.5", "1,5", "9" * 5000]
)
def test_malformed_deals(deal):
    with pytest.raises(NotationError, match="is not a deal number") as error:
        Game(deal)
    assert len(str(error.value)) < 120


def test_the_largest_deal_is_exact():
    assert Game.parse(f"deal={10**20}").position != Game.parse(f"deal={10**20 - 1}").position


@pytest.mark.parametrize("name", ["", "modern", "colors", "classic+wrap", "alternating+runs"])
def test_malformed_rules(name):
    with pytest.raises(NotationError, match="is not a rule set"):
        Rules.parse(name)


def test_malformed_cards_and_piles():
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse("1H")
    with pytest.raises(NotationError, match="is not a pile"):
        Game(1).position.pile("t9")


def test_rules_and_moves_are_optional():
    assert str(Game.parse("deal=7")) == "deal=7&rules=classic"


@pytest.mark.parametrize(
    "link",
    [
        LINE,
        LINE.upper(),
        f"{LINE}.",
        f" <https://example.org/toad/index.html?ref=1#{LINE}>).\n",
        quote(f"#{LINE}"),
        quote(quote(LINE)),
        LINE.replace("&", "&amp;"),
        f"{LINE}&utm_source=mail&fbclid=abc",
        f"{LINE}%2",
        f"{LINE}&si=9&r=x&s=09&dealer=1&language=de&igshid",
        f"ref=home&{LINE}#comments",
        f"{LINE})&from={quote('https://example.org/?a=1&deal=2#deal=3', safe='')}",
        f"https://example.org/away?to={quote(f'https://example.org/toad/#{LINE}', safe='')}&h=AT0",
        LINE.replace("&", "%26"),
        *(f"{LINE}{mark}" for mark in "\u3002\uff09\u300d\u00bb\u201d\u061f\u0964}*_`|\u200b"),
        *(f"{LINE}{quote(mark)}" for mark in ("\u3002", "\u300d\uff01", "\U0001f438")),
        f"\u300c{LINE}\u300d",
        "moves=r-t2.draw.draw.draw.draw.w-t1&deal=1",
    ],
)
def test_mangled_links_open(link):
    assert str(Game.parse(link)) == LINE


@pytest.mark.parametrize(
    ("link", "meant"),
    [
        ("deal=1&", "deal=1&rules=classic"),
        ("deal=1&rules=alt", "deal=1&rules=alternating"),
        ("deal=1&rules=classic runs", "deal=1&rules=classic+runs"),
        ("deal=1&rules=classic&mov", "deal=1&rules=classic"),
        ("deal=1&moves=", "deal=1&rules=classic"),
        ("deal=1&moves=draw.dr", "deal=1&rules=classic&moves=draw.draw"),
    ],
)
def test_a_cut_link_opens_when_it_is_unambiguous(link, meant):
    assert str(Game.parse(link)) == meant


@pytest.mark.parametrize(
    ("link", "error", "message"),
    [
        (LINE[:-1], NotationError, 'Move 6: the link is cut short at "w-t"'),
        ("deal=1&moves=draw.r", NotationError, "Move 2: the link is cut short"),
        ("deal=1&rul", NotationError, "cut short"),
        ("deal=", NotationError, "cut short"),
        ("rules=classic", NotationError, "deal number is missing"),
        ("deal=1&rule=alternating", NotationError, "is not part of a game"),
        ("deal=1&rules:alternating&moves=draw", NotationError, '"rules:alternating" is not part'),
        ("deal=1&moves&rules=classic", NotationError, '"moves" is not part'),
        ("deal=1x2&si=9", NotationError, '"1x2" is not a deal number'),
        ("deal=1&deal=2", NotationError, "given twice"),
        ("deal=1&moves=draw..draw", NotationError, 'Move 2: "" is not a move'),
        ("deal=1&moves=draw.t1-t2", IllegalMoveError, r"Move 2 \(t1-t2\): The Ace of diamonds"),
    ],
)
def test_a_bad_link_says_what_is_wrong_and_where(link, error, message):
    with pytest.raises(error, match=message):
        Game.parse(link)


def test_a_link_holds_20000_moves_and_no_more():
    game = Game(1)
    while not any(
        move.source == "w" and move.target == "t8" for move in game.position.legal_moves()
    ):
        game.play("draw")
    start = [*game.line, "w-t8"]
    moves = (start + ["t8-t3", "t3-t8"] * MOST_MOVES)[:MOST_MOVES]
    assert Game.parse("deal=1&moves=" + ".".join(moves)).move_count == 20_000
    with pytest.raises(NotationError, match="at most 20,000 moves"):  # before any move is read
        Game.parse("deal=1&moves=" + ".".join(["nonsense"] * 20_001))


@pytest.mark.parametrize(
    ("link", "found"),
    [
        ("RULES=classic%2Bruns", {"rules": "classic+runs"}),
        ("puzzle=daily&lang=pt-BR)", {"puzzle": "daily", "lang": "pt-br"}),
        ("_=_", {}),
        ("https://example.org/toad/?deal=3#deal=4", {"deal": "4"}),
    ],
)
def test_the_parts_of_a_link(link, found):
    assert link_parts.parts(link) == found


@pytest.mark.parametrize(
    "typed",
    [
        "\uff11\uff12\uff13\uff14",
        "\uff03\uff11\uff0c\uff12\uff13\uff14\u3000",
        "\u0661\u0662\u0663\u0664",
    ],
)
def test_digits_of_any_script_make_a_deal_number(typed):
    assert Game(typed).deal == Game.parse(f"deal={quote(typed)}").deal == 1234
