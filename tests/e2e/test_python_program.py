"""A Python agent as a program, and in a notebook."""

import signal
import subprocess
import sys

import pytest
from python_play import COPYCAT, Playing, program, write_agent
from referee import Process, Referee

import hannan


class Defector(hannan.Agent):
    def act(self, match):
        return "defect"


@pytest.fixture
def referee():
    with Referee("--tls") as running:
        yield running


def test_practice_prints_the_score_and_the_regret(referee, monkeypatch):
    monkeypatch.setenv("HANNAN_JOIN", referee.issue("red"))
    options = ("--game", "chicken", "--opponent", "constant", "--rounds", "1e2", "--seat", 1)
    with program(COPYCAT, "--practice", "--quiet", *options) as agent:
        assert agent.wait() == 0

    # Both always swerve, for 6 a round, where daring would have paid 7.
    score = "score 6 a round over 100 rounds, external regret 100, swap regret 100"
    assert (agent.output, agent.log) == (f"Practice: {score}\n", "")


def test_practice_takes_a_feedback_and_a_seed(referee):
    mine = write_agent("print(match.feedback, match.seed); return 0")
    join = referee.issue("red")

    def first_line(seed):
        options = ("--feedback", "payoff", "--rounds", 1, "--seed", seed)
        with program(mine, join, "--practice", *options) as agent:
            assert agent.wait() == 0
        return agent.output.splitlines()[0]

    first = first_line(7)
    assert first.startswith("payoff ")
    assert first == first_line(7) != first_line(8)


def test_play_returns_results_and_can_be_called_again(referee):
    join = referee.issue("red")
    for opponent, score in [("constant", 5), ("tit-for-tat", 1.4)]:
        practice = hannan.Practice(opponent=opponent, rounds=10)
        [result] = Playing(Defector, join, practice=practice).results()

        assert result.score == pytest.approx(score)
        assert [outcome.action for outcome in result.history] == [1] * 10


def test_a_notebook_ignores_its_kernels_command_line_and_keeps_no_threads(referee, monkeypatch):
    monkeypatch.setenv("HANNAN_JOIN", referee.issue("red"))
    cell = """if True:
        import asyncio, threading, hannan

        class Mine(hannan.Agent):
            def act(self, match):
                return 0

        async def in_event_loop():
            return hannan.play(Mine, practice=hannan.Practice(rounds=3), quiet=True)

        print(asyncio.run(in_event_loop())[0].rounds)
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join()
    """
    with Process(sys.executable, "-c", cell, "-f", "kernel.json") as kernel:
        assert kernel.wait() == 0
    assert (kernel.output, kernel.log) == ("3\n", "")


def test_an_interrupt_ends_a_waiting_agent_quietly(referee):
    def allow_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with program(COPYCAT, referee.issue("red"), preexec_fn=allow_interrupts) as agent:
        agent.await_log("joined")
        agent.popen.send_signal(signal.SIGINT)
        assert agent.wait() == 130

    assert "Traceback" not in agent.log
    referee.await_log("red is disconnected")


def test_an_agent_may_fork_with_no_noise_from_grpc(referee, monkeypatch):
    monkeypatch.delenv("GRPC_ENABLE_FORK_SUPPORT", raising=False)
    mine = write_agent("""
        import multiprocessing
        with multiprocessing.get_context("fork").Pool(1) as pool:
            return pool.apply(abs, [-1])
    """)
    monkeypatch.setenv("PYTHONWARNINGS", "ignore::DeprecationWarning")
    with program(mine, referee.issue("red"), "--practice", "--rounds", 2, "--quiet") as agent:
        assert agent.wait() == 0

    assert agent.log == ""


def test_a_debugger_works_inside_act(referee):
    mine = write_agent("breakpoint()\nreturn 0")
    options = ("--practice", "--rounds", 1)
    with program(mine, referee.issue("red"), *options, stdin=subprocess.PIPE) as agent:
        with agent.popen.stdin as keyboard:
            keyboard.write("p match.actions\ncontinue\n")
        assert agent.wait() == 0

    assert "('cooperate', 'defect')" in agent.output
    assert "Practice: score" in agent.output


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ([], "a join string is needed"),
        (["hannan://t@localhost:1", "--game", "chicken"], "--game goes with --practice"),
        (["hannan://t@localhost:1", "--practice", "--rounds", "0"], "rounds must be a whole"),
        (["hannan://t@localhost:1", "--practice", "--seed", "0.5"], "seed must be a whole"),
        (["hannan://t@localhost:1", "--practice", "--feedback", "all"], "choose actions, mixed"),
        (["hannan://t@localhost:1", "--wait", "nan"], "the wait must be"),
    ],
)
def test_a_bad_command_line_exits_with_2_and_a_sentence(arguments, reason):
    with program(COPYCAT, *arguments) as agent:
        assert agent.wait() == 2

    assert agent.log.startswith("copycat.py: ")
    assert reason in agent.log


def test_a_join_string_in_the_code_does_not_turn_practice_into_real_play(referee, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["mine.py", "--practice"])

    with pytest.raises(hannan.InputError, match="--practice is not read"):
        Playing(Defector, referee.issue("red")).results()


def test_the_referees_refusal_exits_with_1_and_its_words(referee):
    with program(COPYCAT, referee.issue("red"), "--practice", "--game", "chiken") as agent:
        assert agent.wait() == 1

    assert "chicken" in agent.log
    assert "Traceback" not in agent.log


@pytest.mark.parametrize("wrapping", ["<{}>", "'{}'", " {}\r\n", "`{}`", "\u201c{}\u201d\u00a0"])
def test_a_join_string_may_be_pasted_with_its_wrapping(referee, wrapping):
    start, fingerprint = referee.issue("red").split("#")
    pasted = wrapping.format(f"{start}/#{fingerprint.upper()}")

    [result] = Playing(Defector, pasted, practice=hannan.Practice(rounds=1)).results()

    assert result.rounds == 1


@pytest.mark.parametrize(
    ("join", "reason"),
    [
        ("secret@localhost:1", "that is not a join string"),
        ("hannan://secret@localhost", "lacks its token, host or port"),
        ("hannan://secret@localhost:70000", "the port must be"),
        ("hannan://secret@local host:1", "not a host name"),
        ("hannan://secret@referee.invalid:1", "has no #fingerprint"),
        ("hannan://secret@[::1]:1#abc", "is not 64 hex digits"),
    ],
)
def test_a_damaged_join_string_is_refused_without_showing_its_token(join, reason):
    with pytest.raises(hannan.InputError, match=reason) as refusal:
        hannan.play(Defector, join)

    assert "secret" not in str(refusal.value)


def test_play_explains_that_it_wants_a_subclass_of_agent():
    with pytest.raises(TypeError, match=r"write play\(Mine\), not play\(Mine\(\)\)"):
        hannan.play(Defector(), "")
    with pytest.raises(TypeError, match=r"class Plain\(hannan.Agent\)"):
        hannan.play(type("Plain", (), {}), "")
