"""Every built-in agent as a process of its own, and what a result says of the Nash dynamics."""

import re
from pathlib import Path

import pytest
from product import hannan, hannan_json, refusal

FEEDBACKS = ["actions", "mixed", "payoff"]


def finite_agents():
    """The feedbacks of each agent that `hannan list` offers."""
    listing = hannan("list").stdout.split("\nAgents", 1)[1]
    entries = re.findall(r"^  (\S+)\n(?: {6}.*\n)*? {6}Feedback: ([a-z, ]+)", listing, re.M)
    agents = {name: listed.split(", ") for name, listed in entries}
    return agents | {f"swap:base={base}": agents[base] for base in ["hedge", "exp3"]}


AGENTS = finite_agents()
CASES = [(agent, feedback) for agent in AGENTS for feedback in FEEDBACKS]
ACCEPTED = [(agent, feedback) for agent, feedback in CASES if feedback in AGENTS[agent]]


@pytest.mark.parametrize(("agent", "feedback"), ACCEPTED)
def test_an_agent_plays_the_same_over_grpc_and_in_process(agent, feedback):
    def play(*where):
        lineup = ["-a", agent, "-a", "random", "-a", agent]
        rules = ["--feedback", feedback, "--rounds", 100, "--seed", 3, "--history", "play.csv"]
        result = hannan_json("run", "random:actions=2x3x4", *lineup, *rules, *where)
        del result["seconds"]
        return result, Path("play.csv").read_text()

    assert play() == play("--in-process")


@pytest.mark.parametrize(("agent", "feedback"), [case for case in CASES if case not in ACCEPTED])
def test_an_agent_is_refused_another_feedback_with_the_flag_to_use(agent, feedback):
    message = refusal("run", "chicken", "-a", agent, "--feedback", feedback)
    assert f"{agent} cannot play under {feedback} feedback" in message
    assert all(f"--feedback {accepted}" in message for accepted in AGENTS[agent])


def outlook(game, agent, *options):
    """What the result adds about settling, which text and JSON must agree on."""
    command = ["run", game, "-a", agent, "--in-process", *options]
    note = hannan_json(*command)["outlook"]
    assert (note or "") in " ".join(hannan(*command).stdout.split())
    return note


def mixed_outlook(game, epsilon, *options):
    return outlook(game, f"epsilon-nash:epsilon={epsilon}", "--feedback", "mixed", *options)


def rounds_forecast(note):
    return int(re.search(r"about ([\d,]+) rounds", note)[1].replace(",", ""))


@pytest.mark.parametrize("options", [[], ["--until", "nash:0"], ["--until", "ce:0.1"]])
def test_a_game_with_no_pure_equilibrium_is_called_that(options):
    assert "no pure Nash equilibrium" in outlook("matching-pennies", "pure-nash", *options)


def test_a_nash_target_that_actions_cannot_meet_is_explained_for_any_agent():
    assert "no pure Nash equilibrium" in outlook("shapley", "rm+", "--until", "nash:0")


def test_pure_nash_cut_short_says_how_long_it_needs():
    # 8,000 profiles, 20 of them equilibria with payoff 1, and 20 * 19 * 18 with payoff 0.
    note = outlook("coordination:players=3,actions=20", "pure-nash", "--rounds", 10)
    assert rounds_forecast(note) == round(8000**2 / (20 + 20 * 19 * 18), -2)


def test_a_game_too_large_to_search_is_not_said_to_have_an_equilibrium():
    assert "too large to search" in outlook("random:actions=600", "pure-nash")


def test_epsilon_nash_forecasts_the_simulated_times():
    # On payoffs from 0 to 1, simulation gives 75,400 rounds at epsilon 0.05. These span 2.
    note = mixed_outlook("matching-pennies", 0.1, "--rounds", 10)
    assert rounds_forecast(note) == pytest.approx(75_400, rel=0.25)


def test_epsilon_nash_says_when_it_would_need_millions_of_rounds():
    note = mixed_outlook("shapley", 0.1)
    assert "has not settled" in note
    assert rounds_forecast(note) > 1e6
    assert "10^" in mixed_outlook("random:actions=100", 0.1, "--rounds", 10)
    assert "never settles" in mixed_outlook("chicken", 0)


def test_a_target_tighter_than_the_agents_epsilon_is_pointed_out():
    assert "same epsilon" in mixed_outlook("matching-pennies", 0.5, "--until", "nash:0.001")


@pytest.mark.parametrize(
    ("agent", "feedback"), [("pure-nash", "actions"), ("epsilon-nash", "mixed")]
)
def test_a_dynamic_among_other_agents_says_that_it_needs_every_seat(agent, feedback):
    options = ["-a", agent, "-a", "random", "--feedback", feedback, "--rounds", 50, "--in-process"]
    text = " ".join(hannan("run", "chicken", *options).stdout.split())
    assert f"{agent} is sure to settle only if every seat plays it" in text


def test_play_that_has_settled_needs_no_outlook():
    assert outlook("prisoners-dilemma", "pure-nash") is None
    assert outlook("matching-pennies", "swap") is None
    assert mixed_outlook("matching-pennies", 0.5) is None
    assert mixed_outlook("matching-pennies", 0.5, "--until", "nash:0.5") is None
