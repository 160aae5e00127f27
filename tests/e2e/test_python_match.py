"""What a Python agent sees of a match, and what it may play."""

import enum
import threading
from pathlib import Path

import numpy as np
import pytest
from product import PATIENCE, read_csv
from python_play import Scripted, play_at, run, shut_down
from referee import Referee

import hannan

# Row's payoffs are [[1, 2, 3], [4, 5, 6]], and Col's are ten times those.
TWO_BY_THREE = """NFG 1 R "" { "Zoë" "Col" } { { "Up" "Down" } { "Left" "Mid" "Right" } }
1 10 4 40 2 20 5 50 3 30 6 60"""


@pytest.fixture
def two_by_three():
    path = Path("game.nfg")
    path.write_text(TWO_BY_THREE, encoding="utf-8")
    return path


def at_random(match):
    return match.random.randrange(len(match.actions))


def test_the_first_seat_sees_names_rules_and_own_payoffs(two_by_three):
    match, _, _ = run(at_random, two_by_three, ["remote", "random"], "--rounds", 3)

    assert (match.seat, match.rounds, match.feedback, match.space) == (0, 3, "actions", None)
    assert match.actions == ("Up", "Down")
    assert match.action_indices == {"Up": 0, "Down": 1}
    assert [player.name for player in match.players] == ["Zoë", "Col"]
    assert match.players[1].actions == ("Left", "Mid", "Right")
    assert match.payoffs == ((1, 2, 3), (4, 5, 6))
    assert match.payoff_range == (1, 6)


def test_the_second_seat_sees_its_payoffs_with_its_own_action_first(two_by_three):
    match, result, _ = run(lambda _: "Right", two_by_three, ["constant", "remote"], "--rounds", 3)

    assert match.payoffs == ((10, 40), (20, 50), (30, 60))
    assert (match.last.action, match.last.actions, match.last.payoff) == (2, (0, 2), 30)
    assert match.last.would_have_paid == (10, 20, 30)
    assert (result.seat, result.rounds, result.score, result.external_regret) == (1, 3, 30, 0)


def test_the_history_and_the_table_agree_with_the_referees_record():
    agents = ["random", "remote", "random"]
    match, _, _ = run(
        at_random, "random:actions=2x3x4", agents, "--rounds", 200, "--history", "h.csv"
    )

    rows = read_csv("h.csv")
    assert [outcome.round for outcome in match.history] == list(range(1, 201))
    for outcome in match.history:
        recorded = rows[3 * (outcome.round - 1) :][:3]
        first, own, third = outcome.actions
        assert outcome.actions == tuple(int(row["action"]) for row in recorded)
        assert outcome.payoff == float(recorded[1]["payoff"]) == match.payoffs[own][first][third]
        assert outcome.would_have_paid == tuple(row[first][third] for row in match.payoffs)
        assert not outcome.substituted
    assert match.history[-2:] == [match.history[198], match.last]


def test_an_agent_starts_acts_once_a_round_and_finishes():
    calls = []

    class Diarist(Scripted):
        def finish(self, match, result):
            calls.append(("finish", match.last.round, result.rounds))

    def choose(match):
        calls.append((match.round, match.last and match.last.round, len(match.history)))
        return 0

    run(choose, "chicken", ["remote", "random"], "--rounds", 3, agent_class=Diarist)

    assert calls == [(1, None, 0), (2, 1, 1), (3, 2, 2), ("finish", 3, 3)]


def test_a_full_history_forgets_old_rounds_and_says_so():
    class Forgetful(Scripted):
        history_bytes = 1000

    agents = ["remote", "random"]
    match, _, _ = run(at_random, "chicken", agents, "--rounds", 100, agent_class=Forgetful)

    assert len(match.history) == 100
    assert [outcome.round for outcome in match.history[-10:]] == list(range(91, 101))
    assert match.history[95].round == 96
    with pytest.raises(LookupError, match=r"history\[0\] has been forgotten.*history_bytes"):
        list(match.history)
    with pytest.raises(IndexError):
        match.history[100]


def test_mixed_feedback_shows_strategies_and_expected_payoffs(two_by_three):
    options = ("--feedback", "mixed", "--rounds", 2)
    match, _, _ = run(
        lambda _: np.array([0.25, 0.75]), two_by_three, ["remote", "constant:action=1"], *options
    )

    assert match.last.strategies == ((0.25, 0.75), (0, 1, 0))
    assert match.last.would_have_paid == (2, 5)
    assert match.last.payoff == 4.25
    with pytest.raises(AttributeError, match="use `strategies`"):
        _ = match.last.actions


def test_payoff_feedback_shows_only_the_own_action_and_payoff(two_by_three):
    options = ("--feedback", "payoff", "--rounds", 2)
    match, _, _ = run(lambda _: 2, two_by_three, ["constant:action=1", "remote"], *options)

    assert repr(match.last) == "Outcome(round=2, action=2, payoff=60.0, substituted=False)"
    assert not match.has_table
    with pytest.raises(AttributeError, match="no payoff table"):
        _ = match.payoffs


def test_a_game_too_large_for_a_table_still_tells_what_each_action_would_have_paid():
    agents = ["remote", "random", "random"]
    match, _, _ = run(at_random, "coordination:players=3,actions=70", agents, "--rounds", 400)

    assert not match.has_table
    for outcome in match.history:
        _, second, third = outcome.actions
        assert outcome.would_have_paid == tuple(own == second == third for own in range(70))
    assert any(1 in outcome.would_have_paid for outcome in match.history)


@pytest.mark.parametrize("move", [30, [30.0], np.array(30.0), {"quantity": 30}])
def test_a_continuous_game_takes_a_point_and_gives_a_gradient(move):
    match, _, _ = run(lambda _: move, "cournot", ["remote", "gradient"], "--rounds", 2)

    (own,), (rival,) = match.last.strategies
    assert match.space == hannan.Box(low=(0,), high=(100,))
    assert own == 30
    assert match.last.payoff == pytest.approx(30 * (100 - 30 - rival - 10))
    assert match.last.gradient == pytest.approx([100 - 2 * 30 - rival - 10])


@pytest.mark.parametrize(
    ("game", "point", "space"),
    [
        ("stock-market", (0.5, 0.25, 0.25), hannan.Simplex()),
        ("rendezvous", (-0.5, 0.25), hannan.Ball(center=(0, 0), radius=1)),
    ],
)
def test_points_may_lie_in_a_simplex_or_a_ball(game, point, space):
    match, _, _ = run(lambda _: point, game, ["gradient", "remote"], "--rounds", 2)

    assert match.space == space
    assert match.last.strategies[1] == point


def test_an_action_may_be_an_index_a_name_a_numpy_integer_or_a_certain_strategy():
    hand = enum.IntEnum("Hand", "ROCK PAPER SCISSORS", start=0)
    moves = [2, "scissors", "Scissors", hand.SCISSORS, np.int64(2), np.uint8(2), np.array(2)]
    moves += [np.str_("scissors"), [0, 0, 1], np.float32([0, 0, 1]), {"scissors": 1}, {2: 1.0}]

    def choose(match):
        return moves[match.round - 1]

    match, _, _ = run(choose, "rock-paper-scissors", ["remote", "random"], "--rounds", len(moves))

    assert [outcome.action for outcome in match.history] == [2] * len(moves)


def test_a_strategy_is_sampled_and_the_seed_decides_the_draws():
    def draws(seed, agents):
        match, _, _ = run(lambda _: [0.2, 0.8], "chicken", agents, "--rounds", 400, "--seed", seed)
        return [outcome.action for outcome in match.history]

    first = draws(0, ["remote", "constant"])

    # The count has mean 320 and standard deviation 8.
    assert 288 <= sum(first) <= 352
    assert draws(0, ["remote", "constant"]) == first
    assert draws(1, ["remote", "constant"]) != first
    assert draws(0, ["constant", "remote"]) != first


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (None, "returned None: does every path through `act` end in `return`?"),
        (2, "returned 2: there is no such action; choose 0-1 (swerve, dare)"),
        (-1, "returned -1: there is no such action"),
        ("swerv", "no action is named 'swerv'; choose 0-1 (swerve, dare)"),
        (True, "a truth value is not an action"),
        (1.0, "returned 1.0: an action is an int or a name"),
        ([1], "it has 1 number for 2 actions (swerve, dare)"),
        ([0.5, 0.6], "must be from 0 to 1, and sum to 1"),
        ([1.5, -0.5], "must be from 0 to 1, and sum to 1"),
        ([float("nan"), 1], "each action needs one finite number"),
        (["0.5", "0.5"], "each action needs one finite number"),
        (np.eye(2), "each action needs one finite number"),
        ({0.25, 0.75}, "a set has no order"),
    ],
)
def test_what_is_no_move_fails_an_experiment_with_the_reason(move, reason, capsys):
    _, result, referee_log = run(lambda _: move, "chicken", ["remote", "random"], exit_code=1)

    assert reason in referee_log
    assert reason in capsys.readouterr().err
    assert result.failure


def test_matches_of_every_kind_share_a_stream_and_play_as_they_do_alone():
    kinds = [
        ("shapley", "house:swap", "actions"),
        ("chicken", "house:hedge", "mixed"),
        ("random:actions=4x2", "house:exp3", "payoff"),
        ("cournot", "house:gradient", "mixed"),
    ]
    may_play = threading.Event()
    matches = []

    def choose(match):
        may_play.wait(PATIENCE)
        if match.space:
            return match.random.uniform(0, 100)
        return at_random(match) if match.round % 2 else [1] + [0] * (len(match.actions) - 1)

    def start(game, opponent, feedback):
        options = ("--feedback", feedback, "--seed", 1, "--rounds", 50, "--untimed")
        return referee.start(game, ["red", opponent], *options)

    with Referee() as referee:
        playing = play_at(referee, lambda: Scripted(choose, matches))
        together = [start(*kind) for kind in kinds]
        may_play.set()
        for number in together:
            referee.result(number)
        for kind in kinds:
            referee.result(start(*kind))
        shut_down(referee, playing)

    histories = [match.history[:] for match in sorted(matches, key=lambda match: match.id)]
    assert histories[:4] == histories[4:]
    assert [len(history) for history in histories] == [50] * 8
