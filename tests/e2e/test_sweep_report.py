"""A sweep's report, in a real browser with no network."""

from pathlib import Path

import pytest
from browser import PHONE, scrolls_sideways
from playwright.sync_api import expect
from sweeps import DILEMMA, rows, sweep, write_spec

REPORT = Path("out/report.html")

# The lines on each chart, without their bands.
LINES = """() => [...document.querySelectorAll("canvas")].map((canvas) =>
    Chart.getChart(canvas).data.datasets.filter(({label}) => label).map(({label, data}) =>
        ({label, points: data.map(({exact}) => exact)})))"""


def choose(page, label, option):
    page.get_by_role("combobox", name=label, exact=True).select_option(label=option)


def assert_draws(line, statistic, **wanted):
    summary = [row for row in rows("summary.csv") if wanted.items() <= row.items()]
    rounds, values = zip(*line["points"], strict=True)
    assert list(rounds) == [int(row["round"]) for row in summary]
    assert values == pytest.approx([float(row[statistic]) for row in summary], rel=1e-5)


def test_the_curves_are_the_medians_of_the_chosen_cells(visitor):
    sweep(write_spec())
    page = visitor.open(REPORT)

    expect(page.get_by_role("heading", level=1)).to_have_text("504 runs")
    charts = page.evaluate(LINES)
    assert [len(lines) for lines in charts] == [6] * 4
    assert charts[0][1]["label"] == "rm+, tremble 0.1"
    assert_draws(charts[0][1], "median", cell="1", figure="ce_gap")

    choose(page, "Figure", "Mean welfare")
    choose(page, "A chart for each", "Line-up")
    choose(page, "eta", "1")
    choose(page, "tremble", "0")
    expect(page.get_by_role("heading", level=3)).to_have_text(["rm+", "hedge:eta=1 vs swap"])
    line = page.evaluate(LINES)[1][2]
    assert line["label"] == "random:actions=5,seed=1"
    assert_draws(line, "median", actions="5", eta="1", tremble="0", figure="welfare")


def test_a_target_adds_the_share_of_runs_that_reached_it(visitor):
    sweep(write_spec('games = "shapley"\nagents = ["swap"]\nuntil = "ce:0.02"\nseeds = 20'))
    page = visitor.open(REPORT)

    choose(page, "Figure", "Runs that reached the target")
    assert_draws(page.evaluate(LINES)[0][0], "mean", figure="reached")
    expect(page.get_by_role("cell", name="100%")).to_be_visible()


def test_names_stay_text_and_failures_are_shown_on_a_phone(visitor):
    name = "<img src=x onerror=alert(1)><!--<script>" + "long" * 30 + ".csv"
    spec = write_spec(
        f'games = "{name}"\nagents = "constant:action={{seed}}"\nseeds = 3 # </script>'
    )
    Path("specs", name).write_text(DILEMMA)
    sweep(spec, exit_code=1)
    page = visitor.open(REPORT, PHONE, "dark")

    expect(page.get_by_role("heading", level=3)).to_have_text(name)
    page.get_by_text("1 run failed").click()
    expect(page.get_by_role("cell", name="seed 2:")).to_be_visible()
    assert not scrolls_sideways(page)


def test_a_large_sweeps_page_stays_small_and_says_what_it_leaves_out(visitor):
    grid = "[grid]\nn = { from = 1, to = 5000 }"
    sweep(write_spec(f'games = "random:seed={{n}}"\nagents = "rm+"\nrounds = 100\n{grid}'))
    page = visitor.open(REPORT)

    assert REPORT.stat().st_size < 6_000_000
    expect(page.get_by_text("This page holds the first")).to_be_visible()
    expect(page.locator("canvas")).to_have_count(12)


def test_a_list_of_failures_says_when_it_is_cut_short(visitor):
    grid = "[grid]\nn = { from = 1, to = 201 }"
    spec = 'games = "random:actions=2,seed={n}"\nagents = "constant:action={seed}"\nseeds = 3'
    sweep(write_spec(f"{spec}\nrounds = 1\n{grid}"), exit_code=1)
    page = visitor.open(REPORT)

    page.get_by_text("201 runs failed").click()
    expect(page.get_by_text("200 of them are listed")).to_be_visible()
