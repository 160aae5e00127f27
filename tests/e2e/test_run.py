"""The main job, with every figure worked out again from the history."""

import itertools
import os
import pty
import subprocess
from pathlib import Path

import numpy as np
import pytest
from product import HANNAN, hannan, hannan_json, history_of, read_csv


def write_nfg(path, payoffs):
    """`payoffs[player]` is indexed by each player's action. The first player's varies fastest."""
    shape = payoffs.shape[1:]
    names = " ".join(f'"P{player}"' for player in range(len(shape)))
    profiles = (profile[::-1] for profile in itertools.product(*map(range, shape[::-1])))
    numbers = [str(own[profile]) for profile in profiles for own in payoffs]
    counts = " ".join(map(str, shape))
    Path(path).write_text(f'NFG 1 R "test" {{ {names} }} {{ {counts} }}\n{" ".join(numbers)}\n')


def strategies_in(history, shape):
    """For each round, each player's move as a distribution."""
    rounds = []
    for _, rows in itertools.groupby(history, key=lambda row: row["round"]):
        rounds.append([strategy_in(row, shape[int(row["player"])]) for row in rows])
    return rounds


def strategy_in(row, actions):
    if "action" in row:
        return np.eye(actions)[int(row["action"])]
    return np.array(row["strategy"].split(), dtype=float)


def joint_total(rounds):
    total = 0
    for strategies in rounds:
        product = np.ones(())
        for strategy in strategies:
            product = np.multiply.outer(product, strategy)
        total = total + product
    return total


def regrets(own_payoffs, joint, player):
    """External, internal and swap regret by their definitions, from the joint counts."""
    actions = joint.shape[player]
    counts = np.moveaxis(joint, player, 0).reshape(actions, -1)
    payoffs = np.moveaxis(own_payoffs, player, 0).reshape(actions, -1)
    instead = counts @ payoffs.T
    gains = instead - np.diag(instead)[:, None]
    return gains.sum(axis=0).max(), gains.max(), gains.max(axis=1).sum()


@pytest.mark.parametrize("feedback", ["actions", "mixed"])
@pytest.mark.parametrize("shape", [(2, 3), (4, 1), (3, 2, 4)])
def test_regrets_equal_those_recomputed_from_the_history(shape, feedback):
    payoffs = np.random.default_rng(len(shape)).integers(-50, 50, (len(shape), *shape))
    write_nfg("game.nfg", payoffs)
    options = ["--rounds", 300, "--feedback", feedback, "--history", "history.csv"]
    result = hannan_json("run", "game.nfg", "-a", "swap", *options)

    history = read_csv("history.csv")
    assert len(history) == 300 * len(shape)
    joint = joint_total(strategies_in(history, shape))
    expected = [regrets(payoffs[player], joint, player) for player in range(len(shape))]
    for player, own in enumerate(result["players"]):
        reported = own["external_regret"], own["internal_regret"], own["swap_regret"]
        assert reported == pytest.approx(expected[player], abs=1e-8)
        paid = [float(row["payoff"]) for row in history[player :: len(shape)]]
        assert np.mean(paid) == pytest.approx((joint * payoffs[player]).sum() / 300)
        assert own["average_payoff"] == pytest.approx(np.mean(paid))
    assert result["cce_gap"] == pytest.approx(max(0, *(own[0] for own in expected)) / 300)
    assert result["ce_gap"] == pytest.approx(max(own[2] for own in expected) / 300)
    assert result["joint"] == pytest.approx((joint / 300).ravel())


def test_a_seed_gives_the_same_history_over_grpc_and_in_process():
    match = ("shapley", "-a", "swap", "-a", "hedge", "--rounds", 500)
    over_grpc = history_of(*match, "--seed", 7)
    assert over_grpc == history_of(*match, "--seed", 7, "--in-process")
    assert over_grpc == history_of(*match, "--seed", 7, "--tls")
    assert over_grpc != history_of(*match, "--seed", 0)


def test_until_stops_at_the_target_and_rounds_stays_the_cap():
    arguments = ["run", "shapley", "-a", "swap", "--until", "ce:0.02"]
    reached = hannan_json(*arguments)
    assert reached["stop_reason"] == "reached"
    assert reached["ce_gap"] <= 0.02
    capped = hannan_json(*arguments, "--rounds", 50)
    assert (capped["stop_reason"], capped["rounds"]) == ("rounds", 50)


def words(*arguments):
    return " ".join(hannan("run", *arguments).stdout.split())


def test_the_result_names_the_equilibrium_that_was_found():
    assert "repeated (defect, defect), a Nash equilibrium" in words(
        "prisoners-dilemma", "-a", "pure-nash", "--until", "nash:0"
    )
    assert "is a correlated equilibrium" in words("shapley", "-a", "swap", "--in-process")
    assert "is a coarse correlated equilibrium" in words("shapley", "-a", "hedge", "--in-process")
    # Either cooperator would gain 5 - 3 by defecting.
    assert "not near an equilibrium: a player would gain 2 a round" in words(
        "prisoners-dilemma", "-a", "constant", "--in-process"
    )


def test_the_joint_distribution_is_a_table_with_action_names():
    text = words("chicken", "-a", "constant:action=dare", "-a", "constant", "--rounds", 10)
    assert "swerve dare swerve - - dare 100.0% -" in text


def test_progress_shows_on_a_terminal_and_nowhere_else():
    command = [HANNAN, "run", "shapley", "-a", "swap", "--rounds", "1e12", "--in-process"]
    ours, theirs = pty.openpty()
    with subprocess.Popen(command, stderr=theirs) as run:
        os.close(theirs)
        shown = b""
        while b"correlated gap" not in shown:
            shown += os.read(ours, 1000)
        run.kill()
    os.close(ours)
    assert b"of 1,000,000,000,000 rounds" in shown
    assert hannan("run", "shapley", "-a", "swap", "--rounds", 100).stderr == ""


def test_list_help_and_version_describe_the_product():
    listing = hannan("list").stdout
    for name in ("shapley", "predictive-rm+", "base=predictive-rm+", "swap regret <=", "remote"):
        assert name in listing
    assert "hannan run shapley -a swap" in hannan("run", "--help").stdout
    assert hannan("--version").stdout.startswith("hannan 0.")
