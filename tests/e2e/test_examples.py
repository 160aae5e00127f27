"""Every example plays as it says that it does."""

import math
import sys
from pathlib import Path

import pytest
from manual import first_block
from product import ROOT, hannan_json
from python_play import RemoteRun
from referee import Process
from relay import Relay

JAVASCRIPT = ROOT / "examples/javascript/agent.js"


def python(path):
    return f"cmd:'{sys.executable}' '{ROOT / 'examples/python' / path}'"


def first_player(game, agent, opponent, *options):
    return hannan_json("run", game, "-a", agent, "-a", opponent, *options)["players"][0]


def test_the_copycat_plays_tit_for_tat():
    for agent, history in [(python("copycat.py"), "a.csv"), ("tit-for-tat", "b.csv")]:
        first_player("prisoners-dilemma", agent, "random", "--rounds", 100, "--history", history)

    assert Path("a.csv").read_text() == Path("b.csv").read_text()


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "agents/python/README.md"])
def test_the_first_agent_in_the_manual_is_a_copycat(page):
    path = Path("first.py").absolute()
    path.write_text(first_block(page, "python"))

    player = first_player("prisoners-dilemma", python(path), "constant:action=1", "--rounds", 10)

    assert player["average_payoff"] == 0.9


def test_hedge_keeps_within_its_regret_bound():
    options = ("--feedback", "mixed", "--rounds", 500)
    player = first_player("rock-paper-scissors", python("hedge.py"), "constant", *options)

    # sqrt(T ln(m) / 2), for payoffs that span 2.
    assert player["external_regret"] <= 2 * math.sqrt(500 * math.log(3) / 2)


@pytest.mark.parametrize("feedback", ["actions", "payoff"])
def test_hedge_learns_from_sampled_play(feedback):
    options = ("--feedback", feedback, "--rounds", 1000)
    player = first_player("rock-paper-scissors", python("hedge.py"), "constant", *options)

    # Exp3's bound on the mean, sqrt(2 T m ln(m)) times the span. Random play would lose 1,000.
    assert player["external_regret"] <= 2 * math.sqrt(2 * 1000 * 3 * math.log(3))


def test_two_climbers_reach_the_cournot_equilibrium():
    hannan_json("run", "cournot", "-a", python("climber.py"), "--rounds", 300, "--history", "h.csv")

    quantities = [float(row.split(",")[2]) for row in Path("h.csv").read_text().splitlines()[-2:]]
    assert quantities == pytest.approx([(100 - 10) / 3] * 2, abs=0.01)


def test_the_javascript_agent_learns_the_best_reply_over_tls():
    agent = f"cmd:node '{JAVASCRIPT}'"
    player = first_player("rock-paper-scissors", agent, "constant", "--rounds", 10, "--tls")

    # It ties rock with rock once, and then wins with paper.
    assert player["average_payoff"] == 0.9


def test_the_javascript_agent_refuses_a_wrong_certificate():
    with RemoteRun("chicken", ["remote", "swap"], "--tls") as referee:
        join = referee.join.split("#")[0] + "#" + "0" * 64
        with Process("node", JAVASCRIPT, join) as agent:
            assert agent.wait() == 1

    assert "does not have the certificate" in agent.log


def test_the_javascript_agent_resumes_after_a_cut():
    def play(cuts):
        options = ("--rounds", 400, "--history", "h.csv")
        with RemoteRun("shapley", ["remote", "swap"], *options) as referee:
            token = referee.join.split("@")[0]
            with (
                Relay(referee.port, cuts) as relay,
                Process("node", JAVASCRIPT, f"{token}@{relay.address}") as agent,
            ):
                assert agent.wait() == 0, agent.log
            assert (referee.wait(), relay.cuts_made) == (0, cuts)
        return Path("h.csv").read_text()

    assert play(5) == play(0)
