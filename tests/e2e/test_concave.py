"""Concave games, Phi-regret and fixed points, checked against NumPy and SciPy."""

import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from product import ROOT, hannan, hannan_json, read_csv, refusal
from scipy.optimize import minimize

PRICES = ROOT / "examples" / "prices.csv"
MAPS = ROOT / "examples" / "maps.json"


def run_here(game, *options):
    return hannan_json("run", game, *options, "--in-process")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("cournot:cost=10:20:30", "-a gradient -a phi -a phi:inner=newton"),
        ("stock-market", "-a internal -a phi:inner=newton,deviations=pairs+identity"),
        ("stock-market:prices=prices.csv", "-a phi:deviations=maps.json -a random"),
        ("rendezvous", "-a phi:deviations=nudge -a constant:point=0.5:0 --deviations nudge"),
        ("shapley", "-a internal -a phi --feedback mixed --deviations pairs"),
        ("shapley", "-a internal -a gradient"),
    ],
)
def test_play_over_grpc_equals_play_in_process(game, options):
    for example in (PRICES, MAPS):
        Path(example.name).symlink_to(example)
    options = [*options.split(), "--rounds", 300, "--seed", 5]
    remote = hannan_json("run", game, *options, "--history", "remote.csv")
    local = run_here(game, *options, "--history", "local.csv")
    assert remote | {"seconds": 0} == local | {"seconds": 0}
    assert Path("remote.csv").read_text() == Path("local.csv").read_text()


def test_cournot_learners_reach_the_equilibrium_with_no_flags():
    text = hannan("run", "cournot", "-a", "gradient", "--rounds", 500).stdout
    assert text.count("(30)") == 2
    assert "Phi-equilibrium gap" in text


@pytest.mark.parametrize(
    ("game", "agent"), [("rendezvous", "gradient"), ("cournot", "phi:inner=newton")]
)
def test_points_that_differ_only_by_rounding_count_as_repeated(game, agent):
    result = run_here(game, "-a", agent, "--until", "nash:0.001", "--rounds", 20_000)
    assert result["rounds"] < 20_000
    assert result["nash_gap"] <= 0.001


def test_repeated_points_miss_a_nash_target_if_the_gap_is_large():
    assert run_here("cournot", "-a", "constant", "--until", "nash:1", "--rounds", 9)["rounds"] == 9


def text_here(command):
    return " ".join(hannan("run", *command.split(), "--in-process").stdout.split())


def test_newton_steps_reach_cournots_equilibrium_in_small_units():
    text = text_here("cournot:demand=0.001,cost=0.0001 -a phi:inner=newton --rounds 5000")
    assert text.count("(0.0003)") >= 2


@pytest.mark.parametrize(("target", "gap"), [("ce", "correlated"), ("nash", "last round's Nash")])
def test_a_missed_target_names_its_bound_and_a_target_that_can_be_met(target, gap):
    command = "stock-market -a phi:inner=newton --rounds 20000 --until "
    text = text_here(f"{command}{target}:0.01")
    assert f"upper bound on the {gap} gap" in text
    assert "--until cce:0.01" in text
    assert "was reached" in text_here(f"{command}cce:0.01")


def test_a_gap_that_is_only_bounded_is_called_so():
    options = "-a gradient --deviations pairs --rounds 300"
    assert "play is at most" in text_here(f"stock-market:stocks=33 {options}")
    assert "play is at most" not in text_here(f"stock-market {options}")


def test_a_stock_that_is_always_lucky_always_rises():
    result = run_here("stock-market:luck=1,impact=0", "-a", "constant:point=1:0:0", "--rounds", 50)
    assert result["players"][0]["average_payoff"] == pytest.approx(np.log(1.5))


def portfolios_in(history):
    """An array indexed by round, player and stock."""
    rows = [row["strategy"].split() for row in read_csv(history)]
    return np.array(rows, dtype=float).reshape(-1, 2, 3)


def pair_matrices(size):
    for emptied, filled in itertools.permutations(range(size), 2):
        matrix = np.eye(size)
        matrix[:, emptied] = matrix[:, filled]
        yield matrix


def test_payoffs_and_hull_regret_follow_from_the_prices_and_the_history():
    rounds = 400
    options = ["-a", "random", "-a", "gradient", "--deviations", "pairs", "--rounds", rounds]
    result = run_here(f"stock-market:prices={PRICES}", *options, "--history", "history.csv")
    prices = np.loadtxt(PRICES, delimiter=",", skiprows=1, usecols=(1, 2, 3))
    returns = np.resize(prices[1:] / prices[:-1], (rounds, 3))
    own, other = portfolios_in("history.csv").transpose(1, 0, 2)
    images = np.array([own @ matrix.T for matrix in pair_matrices(3)])

    def growth(held):
        return np.log((held * returns * (1 - 0.2 * (held + other) / 2)).sum(axis=1)).sum()

    best = minimize(
        lambda weights: growth(own) - growth(np.tensordot(weights, images, 1)),
        np.full(6, 1 / 6),
        bounds=[(0, 1)] * 6,
        constraints={"type": "eq", "fun": lambda weights: weights.sum() - 1},
        tol=1e-12,
    )
    player = result["players"][0]
    assert player["average_payoff"] == pytest.approx(growth(own) / rounds)
    assert player["phi"]["regret"] == pytest.approx(max(map(growth, images)) - growth(own))
    assert player["phi"]["hull_regret"] == pytest.approx(-best.fun, rel=2e-5)
    assert player["phi"]["hull_regret_at_most"] == pytest.approx(-best.fun, rel=2e-5)
    assert result["hull_gap"] >= player["phi"]["hull_regret"] / rounds > 0


def test_each_seat_may_have_its_own_deviations():
    result = run_here("stock-market", "-a", "phi", "--deviations", "pairs", "--deviations", MAPS)
    assert [player["phi"]["maps"] for player in result["players"]] == [6, 3]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run cournot -a hedge", "cannot play a concave game"),
        ("run cournot -a internal", "pair maps need a simplex"),
        ("run cournot -a phi --feedback payoff", "--feedback mixed"),
        ("run cournot -a phi:inner=newtn", 'did you mean "newton"'),
        ("run cournot -a constant:point=101", "not in the box [0, 100]"),
        ("run cournot:players=3 -a phi --deviations nudge --deviations nudge", "3 players"),
        ("run chicken -a phi --deviations pairs", "--feedback mixed"),
        ("run stock-market:prices=missing.csv -a phi", "missing.csv"),
        ("fixed-point --weights 1,2", "2 numbers for 6 maps"),
        ("fixed-point --nash cournot", "needs a finite game"),
        ("fixed-point --nash chicken --set ball", "does not go with --nash"),
    ],
)
def test_bad_input_is_refused_with_the_cause(arguments, cause):
    assert cause in refusal(*arguments.split())


def test_history_never_overwrites_the_prices():
    Path("prices.csv").write_text(PRICES.read_text())
    message = refusal(
        "run", "stock-market:prices=prices.csv", "-a", "phi", "--history", "prices.csv"
    )
    assert "would overwrite" in message
    assert Path("prices.csv").read_text() == PRICES.read_text()


def test_a_learner_finds_a_fixed_point_of_a_mixture():
    found = hannan_json("fixed-point", "--set", "simplex:dimension=4", "--seed", 3)
    weights = [part["weight"] for part in found["mixture"]]
    mixture = np.tensordot(weights, list(pair_matrices(4)), 1)
    point = np.array(found["point"])
    assert found["stop_reason"] == "reached"
    assert found["residual"] == pytest.approx(np.linalg.norm(mixture @ point - point))
    assert found["residual"] <= 1e-3


def test_a_learner_finds_the_fixed_point_of_maps_from_a_file():
    # Half of each gives x -> (0.5, 0.2) + (-y, x) / 4, which keeps (36/85, 26/85).
    maps = [{"matrix": [[0, -0.5], [0.5, 0]], "offset": [0.5, 0]}, {"offset": [0.5, 0.4]}]
    Path("maps.json").write_text(json.dumps(maps))
    options = ["--set", "box:dimension=2", "--deviations", "maps.json", "--weights", "1,1"]
    found = hannan_json("fixed-point", *options)
    assert found["point"] == pytest.approx([36 / 85, 26 / 85], abs=2e-3)


def test_a_search_that_runs_out_of_rounds_says_so():
    options = ["fixed-point", "--epsilon", 1e-12, "--rounds", 5]
    found = hannan_json(*options)
    assert (found["stop_reason"], found["rounds"]) == ("rounds", 5)
    assert "found no point" in hannan(*options).stdout


def test_the_fixed_point_of_nashs_map_is_an_equilibrium():
    found = hannan_json("fixed-point", "--nash", "rock-paper-scissors")
    assert found["point"] == pytest.approx([1 / 3] * 6, abs=1e-6)
    assert found["nash_gap"] < 1e-6
