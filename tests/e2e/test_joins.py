"""`--joins` hands join strings to agents that something else starts."""

import fcntl
import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from product import HANNAN, hannan, refusal
from referee import Process

MATCH = ("shapley", "-a", "swap", "-a", "hedge", "--seed", 3)


def agent(spec, number):
    return Process(HANNAN, "agent", spec, "--join", Path(f"joins/{number}/join-string").read_text())


@contextmanager
def running(*options):
    with Process(HANNAN, "run", *MATCH, "--joins", "joins", *options) as run:
        run.await_log("Waiting for hedge in seat 1")
        yield run


def try_to_lock(number):
    with Path(f"joins/{number}/join-string").open() as file:
        fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)


def test_agents_started_elsewhere_play_the_same_match():
    options = ("--rounds", 200, "--history")
    hannan("run", *MATCH, *options, "here.csv", "--in-process")

    with running(*options, "apart.csv") as run, agent("swap", 0), agent("hedge", 1):
        assert run.wait() == 0

    assert Path("apart.csv").read_text() == Path("here.csv").read_text()


def test_a_join_string_is_locked_for_as_long_as_its_referee_runs():
    with running(), pytest.raises(BlockingIOError):
        try_to_lock(0)

    try_to_lock(0)


def test_join_strings_are_kept_from_other_users():
    Path("open").mkdir()
    Path("open").chmod(0o755)
    assert "other users could read the tokens" in refusal("run", *MATCH, "--joins", "open")

    done = hannan("run", *MATCH, "--joins", "joins", "--join-timeout", 0, exit_code=1)

    assert "swap in seat 0 did not join" in done.stderr
    assert Path("joins").stat().st_mode & 0o777 == 0o700


def test_an_agent_that_dies_fails_the_run(monkeypatch):
    monkeypatch.setenv("SPDLOG_LEVEL", "debug")
    with running("--rounds", "1e9") as run, agent("swap", 0):
        with agent("hedge", 1):
            run.await_log("match 1 starts")
        assert run.wait() == 1

    assert "hedge in seat 1 left before play ended" in run.log


def tournament(*options):
    Path("class.csv").write_text("name\nRed\nBlue\n")
    Path("lesson.toml").write_text(
        'game = "prisoners-dilemma"\nroster = "class.csv"\nhouse = ["constant:action=0", "swap"]'
    )
    listen = ("--listen", "127.0.0.1:0", "--joins", "joins")
    return Process(HANNAN, "tournament", "lesson.toml", "--json", *listen, *options)


def test_a_tournament_numbers_its_join_strings_by_the_roster():
    with tournament() as event:
        event.await_log("play begins when all are in")
        with agent("constant:action=0", 0), agent("constant:action=1", 1):
            assert event.wait() == 0

    names = [row["name"] for row in json.loads(event.output)["standings"]]
    assert names[0] == "Blue"  # Against these opponents, defecting pays most.
    assert "Red" in names


def test_a_tournament_begins_without_those_who_do_not_join():
    with tournament("--join-timeout", 0) as event:
        assert event.wait() == 0

    assert "Red did not join, and gets no matches" in event.log
    assert [row["rank"] for row in json.loads(event.output)["standings"]] == [1, 2, None, None]
