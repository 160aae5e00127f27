"""`hannan game`: files as people type them, conversions, and games with no table."""

import json
import shutil
from pathlib import Path

import pytest
from product import ROOT, hannan, hannan_json, refusal

GAMES = ROOT / "tests" / "fixtures" / "games"


def payoffs(game):
    return [player["payoffs"] for player in hannan_json("game", game)["players"]]


@pytest.mark.parametrize(
    "name", ["clean.csv", "spreadsheet-semicolons.csv", "pasted-tabs.csv", "windows.nfg"]
)
def test_one_game_reads_the_same_however_it_was_saved(name):
    row, column = hannan_json("game", GAMES / name)["players"]
    assert row["actions"] == ["Up", "Down"]
    assert row["payoffs"] == [[3, 0, 1.5], [5, 1, -1]]
    assert column["actions"] == ["Left", "Mid", "Right"]
    assert column["payoffs"] == [[1, -2, 4], [0, 1, 2]]


def test_one_number_a_cell_means_zero_sum():
    assert payoffs(GAMES / "zero-sum-bare.csv") == payoffs("rock-paper-scissors")
    assert "zero-sum" in hannan("game", GAMES / "zero-sum-bare.csv").stdout


def test_a_null_outcome_pays_nothing():
    assert payoffs(GAMES / "null-outcome.nfg") == [[[1, 0], [0, 1]], [[-1, 0], [0, -1]]]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("ambiguous-commas.csv", "write (1; 5) for the pair, or 1.5 for the number"),
        ("empty-cell.csv", "empty-cell.csv:2: the cell in row Up, column Right is empty"),
        ("too-few.nfg", "expected 12 payoffs for a 3x2 game, found 10"),
        ("huge-shape.nfg", "size limit"),
        ("missing.json", "no such file"),
        ("sheet.xlsx", "save the sheet with the game as CSV"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(name, message):
    assert message in refusal("game", GAMES / name)


def test_best_responses_are_starred():
    lines = [line.split() for line in hannan("game", "chicken").stdout.splitlines()]
    assert ["swerve", "6,", "6", "2*,", "7*"] in lines
    assert ["dare", "7*,", "2*", "0,", "0"] in lines


def test_a_game_survives_a_trip_through_every_format():
    source = "random:actions=3x4,seed=5"
    original = hannan_json("game", source)
    for name in ["game.nfg", "game.CSV", "game.json"]:
        hannan("game", source, "--out", name)
        source = name
    assert hannan_json("game", source) == original
    assert json.loads(Path(source).read_text()) == original


@pytest.mark.parametrize("name", ["clean.csv", "windows.nfg", "polymatrix.json"])
def test_a_file_with_another_extension_is_known_by_its_text(name):
    shutil.copy(GAMES / name, "game.txt")
    assert payoffs("game.txt") == payoffs(GAMES / name)


@pytest.mark.parametrize(
    ("game", "out", "message"),
    [
        ("braess", "kept.csv", "holds two players, not 4"),
        ("el-farol:players=100", "kept.nfg", "size limit"),
        ("cournot", "kept.json", "no table"),
        ("chicken", "kept.txt", "must end in .nfg, .csv or .json"),
        ("kept.csv", "./kept.csv", "would overwrite"),
    ],
)
def test_a_refused_conversion_leaves_the_file_as_it_was(game, out, message):
    Path(out).write_text("1,2\n")
    assert message in refusal("game", game, "--out", out)
    assert Path(out).read_text() == "1,2\n"


def test_a_game_with_no_table_is_described():
    assert "north, south, shortcut" in hannan("game", "braess:players=1000").stdout
    assert "convex set" in hannan("game", "cournot").stdout


def test_a_thousand_drivers_learn_their_way_into_braess_paradox():
    result = hannan_json("run", "braess:players=1000", "-a", "rm+", "--in-process", "--rounds", 500)
    assert result["welfare"]["reached"] == pytest.approx(-80 * 1000, rel=0.01)
    assert result["welfare"]["ce"] is None


def test_a_game_with_no_table_plays_over_grpc_as_it_does_in_process():
    arguments = ["run", "congestion:players=40", "-a", "hedge", "--rounds", 30]
    assert hannan_json(*arguments)["players"] == hannan_json(*arguments, "--in-process")["players"]
