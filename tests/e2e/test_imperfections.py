"""Trembling moves and noisy payoffs, against their probabilities."""

import math

import numpy as np
import pytest
from product import hannan, hannan_json, history_of, refusal
from python_play import run
from scipy import stats

ROUNDS = 100_000


def assert_frequencies(shares, chances):
    """Each is within five standard deviations of a binomial's mean."""
    for share, chance in zip(shares, chances, strict=True):
        assert abs(share - chance) <= 5 * math.sqrt(chance * (1 - chance) / ROUNDS)


@pytest.mark.parametrize("chance", [0, 0.2, 1])
def test_each_seat_trembles_on_its_own_to_one_of_its_other_actions(chance):
    options = ("--tremble", chance, "--rounds", ROUNDS, "--in-process")
    result = hannan_json("run", "rock-paper-scissors", "-a", "constant:action=1", *options)

    own = [chance / 2, 1 - chance, chance / 2]
    assert_frequencies(result["joint"], np.outer(own, own).ravel())


def test_agents_see_the_trembled_action():
    # The copier defects if exactly one of two trembles happens: the other's last, or its own.
    agents = ("-a", "tit-for-tat", "-a", "constant:action=cooperate")
    options = ("--tremble", 0.1, "--rounds", ROUNDS, "--in-process")
    copier = hannan_json("run", "prisoners-dilemma", *agents, *options)["players"][0]

    assert_frequencies(copier["average_strategy"], [0.82, 0.18])


def test_an_agent_sees_each_payoff_with_a_uniform_error_of_its_own():
    seen = []

    def cooperate(match):
        if match.last:
            seen.append((match.last.payoff, *match.last.would_have_paid))
        return 0

    options = ("--payoff-noise", 2, "--rounds", 1000)
    _, result, _ = run(cooperate, "prisoners-dilemma", ["remote", "constant"], *options)

    paid, cooperating, defecting = np.transpose(seen)
    assert list(paid) == list(cooperating)
    for errors in (cooperating - 3, defecting - 5):
        assert np.abs(errors).max() <= 2
        assert stats.kstest(errors, stats.uniform(-2, 4).cdf).pvalue > 1e-6
    assert abs(np.corrcoef(cooperating, defecting)[0, 1]) < 5 / math.sqrt(len(seen))
    # The accounts stay true.
    assert (result.score, result.external_regret) == (3, 2 * 1000)


@pytest.mark.parametrize(
    ("match", "flaws"),
    [
        ("shapley -a swap -a hedge", "--tremble 0.1"),
        ("shapley -a swap -a hedge", "--payoff-noise 0.5"),
        ("shapley -a swap -a hedge --feedback mixed", "--payoff-noise 0.5"),
        ("shapley -a exp3 --feedback payoff", "--tremble 0.1 --payoff-noise 0.5"),
        ("cournot -a gradient", "--payoff-noise 0.5"),
    ],
)
def test_flawed_play_is_the_same_over_grpc_and_in_process(match, flaws):
    arguments = [*match.split(), "--rounds", 300, "--seed", 5]
    over_grpc = history_of(*arguments, *flaws.split())

    assert over_grpc == history_of(*arguments, *flaws.split(), "--in-process")
    assert over_grpc != history_of(*arguments, "--in-process")


def test_the_result_says_what_was_flawed():
    def words(*flaws):
        return " ".join(
            hannan("run", "chicken", "-a", "rm+", "--in-process", *flaws).stdout.split()
        )

    assert "replaced by another with chance 0.05" in words("--tremble", 0.05)
    assert "saw each payoff with an error of up to 1.5" in words("--payoff-noise", 1.5)
    assert "replaced by another" not in words()
    assert "error" not in words()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--tremble 1.1", "--tremble must be"),
        ("--payoff-noise=-1", "--payoff-noise must be"),
        ("--tremble 0.1 --feedback mixed", "cannot go with mixed feedback"),
    ],
)
def test_an_impossible_flaw_is_refused(options, message):
    assert message in refusal("run", "chicken", "-a", "hedge", *options.split())
