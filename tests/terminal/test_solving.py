import json
import sys
from datetime import date

import pytest

from american_toad import Game, Rules, puzzle
from american_toad.cli import main
from american_toad.piles import PILES
from american_toad.solver import Grade
from american_toad.solver.content.listed_deals import listed_deals
from american_toad.solver.content.puzzles import PuzzleFacts, puzzle_facts
from tests.games import careless
from tests.solver.losses import fallible
from tests.terminal.commands import TOAD, complaint, output

LINK = "https://example.org/toad/index.html#deal=1&rules=classic&moves=r-t2.draw"


@pytest.fixture
def toad(capsys):
    def toad(*words):
        assert main(words) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out) if "--json" in words else out

    return toad


def test_the_sites_links_to_puzzles_and_to_the_daily_deal_are_read(toad):
    start = toad("deal", str(puzzle(17, "alternating")), "--json")
    assert toad("deal", "https://example.org/#puzzle=17&rules=alternating", "--json") == start
    assert toad("solve", "#puzzle=daily", "--json")["verdict"] == "winnable"
    assert toad("deal", "#deal=daily", "--json")["deal"].startswith(f"{date.today():%Y%m%d}")


def test_deal_lists_every_pile_from_the_bottom(toad):
    title, _, *lines = toad("deal", "11982", "--rules", "alternating").splitlines()
    assert title.startswith("Deal 11982, alternating, base rank ")
    assert title.split(": ")[1] in ("easy", "medium", "hard", "expert")
    position = Game(11982).position
    piles = {name: " ".join(map(str, position.pile(name))) or "-" for name in PILES}
    assert dict(line.split(maxsplit=1) for line in lines) == piles


def test_deal_shows_where_a_link_has_got_to(toad):
    assert "After move 2\n" in toad("deal", LINK)
    data = toad("deal", LINK, "--json")
    assert (data["move_count"], data["redealt"], data["verdict"]) == (2, False, "winnable")
    assert (data["piles"]["t2"][-1], len(data["piles"]["w"])) == ("KD", 1)


def test_json_keeps_every_digit_of_a_large_deal(toad):
    assert toad("deal", str(10**20 - 1), "--json")["deal"] == "9" * 20


@pytest.mark.parametrize("rules", ["classic", "alternating", "classic+runs"])
def test_solve_prints_a_line_that_wins(toad, rules):
    title, line = toad("solve", "1", "--rules", rules).splitlines()
    game = Game.parse(line)
    assert game.status == "won"
    assert title == f"Deal 1, {rules}: winnable in {game.move_count} moves"


def test_solve_goes_on_from_a_link(toad):
    data = toad("solve", LINK, "--nodes", "200000", "--json")
    game = Game.parse(LINK)
    game.play_all(data["moves"])
    assert (game.status, data["game"], data["verdict"]) == ("won", str(game), "winnable")


def test_solve_tells_a_loss_from_a_spent_budget(toad):
    lost = next(game for game in map(careless, range(1, 50)) if game.status == "lost")
    assert "lost, however it is played" in toad("solve", str(lost))
    assert "unknown. A larger budget" in toad("solve", "1", "--nodes", "1")
    data = toad("solve", str(lost), "--json")
    assert (data["verdict"], data["moves"], data["game"]) == ("lost", [], None)


def test_review_names_the_move_and_the_card(toad):
    game = fallible(500022, "alternating")
    title, blame, reason, rescue, missed, *stretches = toad("review", str(game)).splitlines()
    assert title == "Deal 500022, alternating: move 222 (w-f1) lost the game"
    assert reason == f"It played the {game.positions[221].waste[-1].name} to a foundation"
    assert blame.startswith("Foreseeable: ") and missed.startswith("Missed plays: move ")
    assert rescue.startswith("A win starts by playing the ")
    assert stretches == [
        "winnable after 0 to 221 moves",
        f"lost     after 222 to {game.move_count} moves",
    ]
    assert toad("review", str(game), "--json")["blunder"] == 221
    assert "no move is proven to lose" in toad("review", str(game), "--nodes", "1")
    assert "it can still be won" in toad("review", LINK)


def test_rules_apply_to_the_moves_of_a_link_that_names_none(toad):
    game = Game(1, "alternating")
    move = next(move for move in game.position.legal_moves() if Game(1).position.objection(move))
    link = f"https://example.org/house-rules/#deal=1&moves={move}"
    assert toad("deal", link, "--rules", "alternating", "--json")["rules"] == "alternating"


@pytest.mark.parametrize(
    "words",
    [
        ["3-8", "--rules", "alternating"],
        ["3", "8", "--rules", "alternating"],
        ["https://example.org/american-toad/#deal=3&rules=alternating", "8"],
        ["deal=3&rules=alternating", "deal=8&rules=alternating"],
    ],
)
def test_survey_takes_a_range_two_deals_or_links(toad, words):
    data = toad("survey", *words, "--jobs", "1", "--nodes", "200000", "--json")
    assert (data["first"], data["last"], data["rules"]) == ("3", "8", "alternating")
    assert (data["winnable"], data["lost"], data["unknown"]) == (6, 0, 0)
    assert data["interval"] == pytest.approx([0.6097, 1], abs=1e-4)  # Wilson's, for 6 of 6


def test_survey_names_the_deals_that_it_left_open(toad):
    assert toad("survey", "4-6", "--jobs", "1", "--nodes", "1").splitlines() == [
        "Deals 4 to 6, classic",
        "winnable       0    0.00%",
        "lost           0    0.00%",
        "unknown        3  100.00%  4 5 6",
        "Between 0.00% and 100.00% of all deals can be won (95% confidence)",
    ]


def test_survey_answers_alike_on_one_core_and_on_several(toad):
    words = ("survey", "1-20", "--nodes", "5000")
    assert output(*TOAD, *words, "--jobs", "2") == toad(*words, "--jobs", "1")


def test_survey_shows_its_progress_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["survey", "1-2", "--jobs", "1", "--json"])
    out, err = capsys.readouterr()
    assert f"[{'#' * 15}{'.' * 15}] 1 of 2" in err
    assert json.loads(out)["winnable"] == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "required: COMMAND"),
        (["shuffle"], "invalid choice"),
        (["deal"], "See american-toad deal --help"),
        (["deal", "0"], '"0" is not a deal number'),
        (["deal", "toad"], '"toad" is not a deal number'),
        (["deal", str(10**20 + 1)], "is not a deal number"),
        (["deal", "1", "--rules", "spider"], '"spider" is not a rule set'),
        (["deal", LINK, "--rules", "alternating"], "The link is for classic"),
        (["solve", "deal=1&moves=draw.redeal"], "Move 2 (redeal): The waste is redealt only"),
        (["solve", "deal=1&moves=draw.hop.draw"], 'Move 2: "hop" is not a move'),
        (["solve", "1", "--seconds", "0"], "seconds must be"),
        (["solve", "1", "--seconds", "nan"], "seconds must be"),
        (["solve", "1", "--nodes", "-5"], "nodes must be"),
        (["solve", "1", "--nodes", "5", "--seconds", "1"], "not allowed with"),
        (["survey", "9-3"], "The last deal, 3, comes before the first, 9"),
        (["survey", "1-"], '"" is not a deal number'),
        (["survey", "1-9", "--jobs", "0"], "--jobs must be at least 1"),
        (["survey", "1", "deal=9&rules=alternating"], "the last is for alternating"),
        (["mine", "0"], "The count must be at least 1"),
        (["export", "~no-such-user"], "Write ~/no-such-user, or ./~no-such-user"),
        (["serve", "--port", "http"], "invalid int value"),
        (["export", ""], "name is empty"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(capsys, words, cause):
    assert main(words) == 2
    out, err = capsys.readouterr()
    [line] = err.splitlines()
    assert (out, cause in line) == ("", True), line


def test_a_bad_budget_is_one_line_on_several_cores_too():
    assert "nodes must be" in complaint(*TOAD, "survey", "1-99", "--nodes", "0", "--jobs", "2")


@pytest.mark.parametrize("rules", ["classic", "alternating"])
def test_the_miner_finds_a_puzzle_of_the_table_again(rules, capsys):
    facts = puzzle_facts(377, rules)
    assert main(["mine", "1", "--first", str(facts.deal), "--rules", rules]) == 0
    assert PuzzleFacts.parse(capsys.readouterr().out.strip()) == facts


def test_the_miner_finds_a_fair_deal_of_the_table_again(capsys):
    deal = listed_deals(Rules(), Grade.HARD)[0]
    assert main(["mine", "1", "--deals", "hard", "--first", str(deal - 20)]) == 0
    assert capsys.readouterr().out == f"{deal}\n"
