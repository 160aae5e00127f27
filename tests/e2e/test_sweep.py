"""What a sweep plays, and what it writes."""

import hashlib
import itertools
import shlex
import subprocess
from pathlib import Path

import numpy as np
import pytest
from product import HANNAN, PATIENCE, ROOT, hannan, hannan_json, refusal
from sweeps import DILEMMA, VARIED, VARIED_RUNS, rows, sweep, tables, write_spec

QUANTILES = {"min": 0, "q10": 0.1, "q25": 0.25, "median": 0.5, "q75": 0.75, "q90": 0.9, "max": 1}

CHICKEN = 'games = ["chicken"]\nagents = [["rm+"]]\n'


def figures_of(result):
    """A row of results.csv, from `hannan run --json`."""
    payoffs = [player["average_payoff"] for player in result["players"]]
    return {
        **{name: result[name] for name in ("cce_gap", "ce_gap", "nash_gap", "phi_gap", "hull_gap")},
        "weighted_cce_gap": result["weighted"]["cce_gap"],
        "weighted_ce_gap": result["weighted"]["ce_gap"],
        "welfare": sum(payoffs),
        "payoff_0": payoffs[0],
        "payoff_1": payoffs[1],
    }


def assert_equals_run(row, result):
    expected = figures_of(result)
    assert {name: float(row[name]) if row[name] else None for name in expected} == expected
    assert int(row["round"]) == result["rounds"]


@pytest.mark.parametrize(
    "text",
    [
        VARIED,
        'games = "cournot"\nagents = ["gradient"]\nrounds = 200\nseeds = [7, 3, 1000]',
        'games = "shapley"\nagents = ["swap"]\nuntil = ["ce:0.05", "cce:0.05"]\nseeds = 9',
        'games = "chicken"\nagents = ["hedge"]\nfeedback = ["mixed", "actions"]\nseeds = 9',
        'games = "chicken"\nagents = ["exp3"]\nfeedback = "payoff"\npayoff_noise = [0, 1]',
    ],
    ids=["varied", "concave", "until", "feedback", "bandit"],
)
def test_a_row_equals_the_run_that_its_cell_names(text, monkeypatch):
    sweep(write_spec(text))
    results, cells = rows("results.csv"), rows("cells.csv")

    monkeypatch.chdir("specs")
    for index in np.linspace(0, len(results) - 1, 12, dtype=int):
        row = results[index]
        command = cells[int(row["cell"])]["command"].format(**row)
        assert_equals_run(row, hannan_json(*shlex.split(command)[1:]))


def test_a_row_equals_a_run_over_grpc():
    sweep(write_spec())
    wanted = {"actions": "5", "eta": "0.1", "tremble": "0.1", "seed": "20", "round": "300"}
    [row] = [row for row in rows("results.csv") if wanted.items() <= row.items()]

    assert (row["game"], row["agents"]) == ("random:actions=5,seed=1", "hedge:eta=0.1 vs swap")
    agents = ("-a", "hedge:eta=0.1", "-a", "swap")
    options = ("--rounds", 300, "--seed", 20, "--tremble", 0.1, "--payoff-noise", 0.25)
    assert_equals_run(row, hannan_json("run", row["game"], *agents, *options))


def test_a_name_in_the_grid_multiplies_only_the_cells_that_use_it():
    sweep(write_spec())

    games = ["", "3", "5", ""]
    expected = list(itertools.product(games, ["", "0.1", "1"], ["0", "0.1"]))
    cells = [(cell["actions"], cell["eta"], cell["tremble"]) for cell in rows("cells.csv")]
    assert sorted(cells) == sorted(expected)
    assert sum(row["stop_reason"] == "rounds" for row in rows("results.csv")) == VARIED_RUNS


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("", [1, 2, 3, 6, 10, 18, 32, 56, 100, 150]),
        ("checkpoints_per_decade = 1", [1, 10, 100, 150]),
        ("checkpoints_per_decade = 0", [150]),
    ],
)
def test_checkpoints_are_evenly_spaced_on_a_log_axis_and_include_the_end(setting, expected):
    sweep(write_spec(f"{CHICKEN}rounds = 150\n{setting}"))

    assert [int(row["round"]) for row in rows("results.csv")] == expected


def assert_summarises(row, values):
    assert int(row["runs"]) == len(values)
    assert float(row["mean"]) == pytest.approx(np.mean(values), rel=1e-9)
    expected = np.quantile(values, list(QUANTILES.values()))
    assert [float(row[name]) for name in QUANTILES] == pytest.approx(expected, rel=1e-12)


# The most seeds are more than the summary holds in memory, and have many ties.
@pytest.mark.parametrize("seeds", [1, 10, 9000])
def test_the_summary_equals_numpys_quantiles_of_the_results(seeds):
    text = 'games = "random:actions=4"\nagents = ["hedge"]\ncheckpoints_per_decade = 1\n'
    sweep(write_spec(f"{text}rounds = 20\nseeds = {seeds}"))
    results, summary = rows("results.csv"), rows("summary.csv")

    assert len(summary) == 3 * 8
    for row in summary:
        values = [float(run[row["figure"]]) for run in results if run["round"] == row["round"]]
        assert_summarises(row, values)


def test_a_run_that_reached_its_target_stays_in_the_summary_with_its_last_figures():
    sweep(write_spec('games = "shapley"\nagents = ["swap"]\nuntil = "ce:0.02"\nseeds = 20'))
    ends = [row for row in rows("results.csv") if row["stop_reason"] == "reached"]
    last = {row["figure"]: row for row in rows("summary.csv")}

    assert len(ends) == 20
    assert len({row["round"] for row in ends}) > 1
    assert_summarises(last["ce_gap"], [float(row["ce_gap"]) for row in ends])
    assert_summarises(last["rounds_played"], [int(row["round"]) for row in ends])


def test_a_failed_run_is_recorded_and_stops_no_other():
    text = 'games = "chicken"\nagents = ["constant:action={seed}", "rm+"]\nrounds = 5\nseeds = 3'
    done = sweep(write_spec(text), exit_code=1)

    assert "1 of 6 runs failed" in done.stderr
    ends = [row for row in rows("results.csv") if row["stop_reason"]]
    assert [row["stop_reason"] for row in ends] == ["rounds"] * 2 + ["failed"] + ["rounds"] * 3
    assert "swerve" in ends[2]["error"]
    assert {(row["cell"], row["runs"]) for row in rows("summary.csv")} == {("0", "2"), ("1", "3")}


def test_the_folder_has_the_spec_the_version_and_the_hashes_of_games():
    sweep(write_spec())
    manifest = {(row["kind"], row["name"]): row["sha256"] for row in rows("manifest.csv")}

    assert Path("out/spec.toml").read_text() == VARIED
    assert ("version", hannan("--version").stdout.split()[1]) in manifest
    games = {name: digest for (kind, name), digest in manifest.items() if kind == "game"}
    assert len(set(games.values())) == 4
    assert hashlib.sha256(DILEMMA.encode()).hexdigest() in games.values()


def test_a_dry_run_counts_and_writes_nothing():
    done = sweep(write_spec(), "out", "--dry-run")

    assert done.stdout.startswith("504 runs: 24 cells x 21 seeds")
    assert not Path("out").exists()


def test_the_example_is_sound():
    assert hannan_json("sweep", ROOT / "examples/sweep.toml", "--dry-run")["runs"] == 3 * 3 * 2 * 32


def test_a_spec_as_windows_saves_it_gives_the_same_results():
    sweep(write_spec(), "clean")
    sweep(write_spec("\ufeff" + VARIED.replace("\n", "\r\n")), "windows")

    assert tables("windows") == tables("clean")


def test_a_name_stays_text_in_a_spreadsheet_and_in_a_shell():
    spec = write_spec("""games = ["=it's $HOME.csv"]\nagents = ["rm+"]\nrounds = 1""")
    Path("specs/=it's $HOME.csv").write_text(DILEMMA)
    sweep(spec)

    assert rows("results.csv")[0]["game"] == "'=it's $HOME.csv"
    assert shlex.split(rows("cells.csv")[0]["command"])[2] == "=it's $HOME.csv"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('agents = ["rm+"]', "sweep.toml: games are needed"),
        ('games = ["chicken"]', "sweep.toml: agents are needed"),
        ("games = [chicken]", "sweep.toml:1: this is not TOML"),
        ('games = ["shapley",\n"chiken"]\nagents = ["rm+"]', 'sweep.toml:2: unknown game "chiken"'),
        ('games = ["none.csv"]\nagents = ["rm+"]', "sweep.toml:1: none.csv"),
        ('games = "chicken"\nagents = ["hegde"]', 'did you mean "hedge"?'),
        ('games = "chicken"\nagents = [["rm+", "rm+", "rm+"]]', "sweep.toml:2: "),
        ('games = "chicken"\nagents = ["cmd:true"]', "only built-in agents"),
        ('games = "chicken"\nagents = ["hedge:eta={eta}"]', "sweep.toml:2: {eta} has no values"),
        (CHICKEN + "round = 5", 'sweep.toml:3: unknown setting "round"; did you mean "rounds"?'),
        (CHICKEN + "rounds = [5, 0]", "sweep.toml:3: rounds must be"),
        (CHICKEN + "rounds = '1{seed}'", "sweep.toml:3: rounds cannot depend on {seed}"),
        (CHICKEN + "deviations = [['', 'pairs']]", "sweep.toml:3: a list for the seats cannot"),
        (CHICKEN + "tremble = 1.5", "sweep.toml:3: tremble must be"),
        (CHICKEN + "seeds = 0", "sweep.toml:3: seeds must be"),
        (CHICKEN + "seeds = [1, 1]", 'sweep.toml:3: "1" is listed twice'),
        (CHICKEN + "seeds = [1, '1.0']", "sweep.toml:3: seed 1 is listed twice"),
        (CHICKEN + "seeds = { from = 5, to = 1 }", "sweep.toml:3: a range runs upwards"),
        (CHICKEN + "[grid]\neta = [1]", "sweep.toml:4: nothing uses eta"),
        (CHICKEN + "[grid]\nseeds = 5", "sweep.toml:4: seeds belongs above the line [grid]"),
        (CHICKEN + "rounds = { from = 1, to = 99999 }\ntremble = [0, 1]", "100,000 cells"),
    ],
)
def test_a_mistake_is_refused_with_its_line_before_anything_is_written(text, message):
    assert message in refusal("sweep", write_spec(text), "--out", "out")
    assert not Path("out").exists()


def peak_kilobytes(seeds):
    spec = write_spec(f"{CHICKEN}rounds = 3\nseeds = {seeds}")
    command = ["time", "--format=%M", HANNAN, "sweep", spec, f"--out=out-{seeds}", "--threads=2"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True)
    return int(done.stderr)


def test_memory_does_not_grow_with_runs():
    # Keeping the further runs' figures would take 12 MB.
    assert peak_kilobytes(60_000) < peak_kilobytes(10_000) + 2_000
