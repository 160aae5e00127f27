"""A run that cannot go on ends at once, says why, and leaves no process behind.

Every process of a run shares its standard error, so `Process.wait` returns only once all are gone.
"""

import os
import signal
from pathlib import Path

import pytest
from product import HANNAN, hannan, refusal
from referee import Process


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chiken -a swap", 'unknown game "chiken"; did you mean "chicken"?'),
        ("chicken -a swpa", 'unknown agent "swpa"; did you mean "swap"?'),
        ("chicken -a swap:bass=hedge", 'did you mean "base"?'),
        ("chicken -a swap -a swap -a swap", "has 2 players, but 3 agents were named"),
        ("chicken", "--agent is required"),
        ("chicken -a constant:action=2", "is invalid; choose 0-1 (swerve, dare)"),
        ("chicken -a swap --round 5", 'did you mean "--rounds"?'),
        ("chicken -a swap --rounds 0", "--rounds must be a whole number from 1"),
        ("chicken -a swap --seed -1", "--seed must be a whole number"),
        ("chicken -a swap --until ce", "KIND:EPSILON"),
        ("chicken -a remot", 'did you mean "remote"?'),
        ("chicken -a mine.py", "write -a 'cmd:COMMAND'"),
        ("chicken -a cmd:", "needs a command"),
        ("chicken -a remote --in-process", "cannot play --in-process"),
        ("chicken -a swap --history no/such/folder.csv", "cannot write the file"),
        ("missing.nfg -a swap", "missing.nfg: cannot read the file"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, message):
    assert message in refusal("run", *arguments.split())


def test_a_bad_file_is_refused_with_its_line():
    Path("short.nfg").write_text('NFG 1 R "" { "a" "b" } { 3 2 }\n\n1 2 3 4 5 6 7 8 9 10\n')
    message = refusal("run", "short.nfg", "-a", "swap")
    assert "short.nfg:3" in message
    assert "expected 12" in message


def test_a_refused_run_overwrites_nothing():
    Path("game.nfg").write_text('NFG 1 R "" { "a" } { 2 }\n1 2\n')
    Path("kept.csv").write_text("kept")
    refusal("run", "game.nfg", "-a", "swap", "--history", "./game.nfg")
    refusal("run", "game.nfg", "-a", "swap", "--feedback", "payoff", "--history", "kept.csv")
    assert Path("game.nfg").read_text().startswith("NFG")
    assert Path("kept.csv").read_text() == "kept"


def test_a_match_that_never_begins_leaves_earlier_results_and_no_empty_file():
    Path("kept.csv").write_text("kept")
    Path("kept.html").write_text("kept")
    outputs = ("--history", "kept.csv", "--report", "kept.html")
    hannan("run", "chicken", "-a", "cmd:exit 3", *outputs, exit_code=1)
    assert [Path(name).read_text() for name in ("kept.csv", "kept.html")] == ["kept", "kept"]

    refusal("run", "chicken", "-a", "swap", "--report", "new.html", "--history", "no/folder.csv")
    assert not Path("new.html").exists()


@pytest.mark.parametrize(
    ("command", "file", "output"),
    [
        ("python3 mine.py", "mine.py", "--history"),
        ("python3 'my agent.py'", "my agent.py", "--report"),
        ("./mine --learn-from=past.csv", "past.csv", "--history"),
    ],
)
def test_an_output_never_replaces_a_file_in_a_programs_command(command, file, output):
    Path(file).write_text("kept")
    assert "would overwrite" in refusal("run", "chicken", "-a", f"cmd:{command}", output, file)
    assert Path(file).read_text() == "kept"


def endless_run(*agents):
    seats = [word for agent in agents for word in ("-a", agent)]
    options = ["--rounds", "1e12", "--history", "history.csv"]
    environment = {**os.environ, "SPDLOG_LEVEL": "debug"}
    return Process(HANNAN, "run", "shapley", *seats, *options, env=environment)


def children_of(process):
    pid = process.popen.pid
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def test_a_killed_agent_fails_the_run_by_name():
    with endless_run("swap", "hedge") as run:
        run.await_log("match 1 starts")
        os.kill(children_of(run)[1], signal.SIGKILL)
        assert run.wait() == 1
    assert "hedge in seat 1 was killed by signal 9" in run.log
    assert run.output == ""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_keeps_whole_rounds_of_history(number):
    with endless_run("swap") as run:
        run.await_log("match 1 starts")
        run.popen.send_signal(number)
        assert run.wait() == 1
    assert "hannan: interrupted" in run.log
    history = Path("history.csv").read_text()
    assert history.endswith("\n")
    assert history.count("\n") % 2 == 1


def test_no_process_outlives_a_killed_parent():
    with endless_run(
        "swap", f"cmd:sleep 1000 & {HANNAN} agent swap --wait 1000; sleep 1000"
    ) as run:
        run.await_log("match 1 starts")
        run.popen.kill()
        assert run.wait() == -signal.SIGKILL


def test_tokens_are_in_no_log_and_on_no_command_line():
    with endless_run("swap") as run:
        run.await_log("match 1 starts")
        child = Path(f"/proc/{children_of(run)[0]}")
        token = (child / "environ").read_text().split("hannan://")[1].split("@")[0]
        assert token not in (child / "cmdline").read_text()
    assert token not in run.log


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("exit 3", "exited with code 3 before it joined"),
        ("no-such-program", "exited with code 127 before it joined"),
        ("sleep 1000", "did not join within 1 s"),
    ],
)
def test_a_program_that_does_not_join_fails_the_run(command, message):
    arguments = ["run", "chicken", "-a", f"cmd:{command}", "--join-timeout", 1]
    assert message in hannan(*arguments, exit_code=1).stderr


def test_an_agent_that_gives_up_fails_the_run_with_its_reason():
    agent = f"cmd:{HANNAN} agent constant:action=9"
    message = hannan("run", "chicken", "-a", agent, "-a", "swap", exit_code=1).stderr
    assert "in round 1, Row" in message
    assert 'action "9" is invalid' in message


def test_ctrl_c_ends_the_wait_for_a_program_that_lingers_and_keeps_the_result():
    agent = f"cmd:{HANNAN} agent swap; echo lingering; sleep 1000"
    with Process(HANNAN, "run", "chicken", "-a", agent, "-a", "swap", "--rounds", 9) as run:
        while run.await_log("lingering") != "lingering\n":
            pass
        run.popen.send_signal(signal.SIGINT)
        assert run.wait() == 0
    assert "did not exit, and was killed" in run.log
    assert "9 rounds" in run.output


def test_what_a_program_prints_stays_out_of_the_result():
    agent = f"cmd:echo hello; {HANNAN} agent swap"
    done = hannan("run", "chicken", "-a", agent, "--rounds", 9, "--json")
    assert done.stdout.startswith("{")
    assert "hello" in done.stderr


@pytest.mark.parametrize("where", [[], ["--in-process"]])
def test_a_full_disk_fails_the_run(where):
    arguments = ["run", "chicken", "-a", "swap", "--rounds", "1e12", "--history", "/dev/full"]
    assert "no space left" in hannan(*arguments, *where, exit_code=1).stderr
