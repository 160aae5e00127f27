"""Reports, opened from the disk in a browser with no network."""

import json
from pathlib import Path

import pytest
from browser import PHONE, scrolls_sideways
from playwright.sync_api import expect
from product import hannan

REPORT = Path("report.html")
MARKUP = "</script><img src=x onerror=alert(1)><!--&amp;"

# What is drawn on a canvas, as each series' label and last point.
LAST_POINTS = """canvas => Object.fromEntries(
    Chart.getChart(canvas).data.datasets.map(({ label, data }) => [label, data.at(-1).exact]))"""


def run(arguments):
    hannan("run", *arguments.split(), "--in-process", "--report", REPORT)
    return REPORT


def test_the_page_shows_the_figures_of_the_match(visitor):
    page = visitor.open(run("chicken -a constant:action=0 -a constant:action=1 --rounds 50"))
    # Swerving against a dare pays 2 and 7, and is a Nash equilibrium.
    expect(page.get_by_role("cell", name="100%")).to_have_attribute("title", "swerve, dare: 100%")
    expect(page.locator(".players tbody tr").last.get_by_role("cell")).to_have_text(
        ["Column", "constant:action=1", "7", "0", "0", "0"]
    )
    region = page.get_by_role("img", name="Payoffs of equilibria")
    assert region.evaluate(LAST_POINTS)["Mean payoffs"] == [2, 7]


def test_regret_is_drawn_per_round(visitor):
    page = visitor.open(run("chicken -a constant:action=1 --rounds 50"))
    # Against a dare, swerving would have paid 2 and not 0.
    assert page.get_by_role("img", name="Regret").first.evaluate(LAST_POINTS)["Swap"] == [50, 2]


def test_the_keyboard_moves_the_slider_and_replays_the_match(visitor):
    page = visitor.open(run("prisoners-dilemma -a tit-for-tat -a constant:action=1 --rounds 5"))
    slider = page.get_by_role("slider", name="Round")
    cells = page.locator(".joint .heat")
    expect(cells).to_have_text(["0%", "20%", "0%", "80%"])

    for key in ["Tab", "Tab", "Home", "ArrowRight"]:
        page.keyboard.press(key)
    expect(slider).to_have_attribute("aria-valuetext", "Round 2")
    expect(cells).to_have_text(["0%", "50%", "0%", "50%"])

    for key in ["Shift+Tab", "Enter"]:
        page.keyboard.press(key)
    expect(slider).to_have_attribute("aria-valuetext", "Round 5")
    expect(page.get_by_role("button")).to_have_text("Replay")


def test_long_names_with_markup_stay_text_and_fit_a_phone(visitor):
    actions = [f"{MARKUP}{i}" for i in range(3)]
    payoffs = [[0, 1, 2], [2, 0, 1], [1, 2, 0]]
    players = [{"name": MARKUP + end, "actions": actions, "payoffs": payoffs} for end in "ab"]
    Path("game.json").write_text(json.dumps({"title": MARKUP, "players": players}))
    page = visitor.open(run("game.json -a swap --rounds 30"), PHONE, "dark")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.get_by_role("rowheader")).to_have_text(actions)
    assert page.locator("img").count() == 0
    assert not scrolls_sideways(page)


def test_a_share_is_rounded_neither_to_none_nor_to_all(visitor):
    page = visitor.open(run("prisoners-dilemma -a tit-for-tat -a constant:action=1 --rounds 5000"))
    # Tit-for-tat cooperates in the first round alone.
    expect(page.locator(".joint .heat")).to_have_text(["0%", "<0.1%", "0%", ">99.9%"])


@pytest.mark.parametrize(
    ("arguments", "pictures"),
    [
        ("shapley -a swap", {"Recent frequencies", "Path on the simplex"}),
        ("shapley -a swap --feedback mixed", {"Strategy", "Payoffs of equilibria"}),
        ("random:players=3,actions=7 -a hedge", {"Joint play", "Payoffs"}),
        ("el-farol:players=100 -a hedge", {"Payoffs, over all players"}),
        ("cournot -a gradient", {"Point played", "Path of play"}),
    ],
)
def test_each_kind_of_game_has_pictures_that_suit_it(visitor, arguments, pictures):
    page = visitor.open(run(f"{arguments} --rounds 100"), PHONE)
    assert set(page.locator("figure h3").all_inner_texts()) >= pictures
    assert all(page.locator("figcaption").all_inner_texts())
    assert not scrolls_sideways(page)


@pytest.mark.parametrize(
    ("options", "exit_code", "verdict"), [([], 0, "Pass"), (["--agent", "hedge"], 1, "Fail")]
)
def test_a_claim_is_reported_whether_it_passes_or_fails(visitor, options, exit_code, verdict):
    hannan("reproduce", "mansour/reduction", *options, "--report", REPORT, exit_code=exit_code)
    page = visitor.open(REPORT, PHONE)
    expect(page.get_by_role("heading", name="mansour/reduction")).to_contain_text(verdict)
    dot, allowed = (page.locator(part).bounding_box() for part in [".dot", ".range"])
    is_inside = dot["x"] + dot["width"] / 2 <= allowed["x"] + allowed["width"]
    assert is_inside == (verdict == "Pass")
    assert not scrolls_sideways(page)
