"""Play over loopback, with the referee and each agent a process, and stored tournaments."""

import contextlib
import functools
import queue
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from install import AGT, AXELROD, DM_ENV_RPC
from measure import Probe, Reading, output_of, wall_seconds
from product import BUILD, HANNAN, ROOT, hannan_json
from referee import Referee
from tables import Comparison, Table
from tournaments import write_roster, write_settings

GAME = "rock-paper-scissors"
CPP_AGENT = [HANNAN, "agent", "rm+", "--quiet", "--join"]
PYTHON_AGENT = [sys.executable, str(ROOT / "examples/python/copycat.py"), "--quiet"]
CLASSICS = ["tit-for-tat", "tit-for-two-tats", "grim-trigger", "win-stay-lose-shift"]
CLASSICS += ["constant:action=cooperate", "constant:action=defect"]
CLASSIC_PAIRS = len(CLASSICS) * (len(CLASSICS) - 1)
CLASSIC_ROUNDS = 200
PAIRS_IN_GROUP = 100
SECONDS_TO_WAKE = 0.001  # For each agent.

NETWORK_NOTE = """\
The game is rock-paper-scissors. Hannan's agents learn (C++) or copy (Python), and its referee
checks tokens and moves and keeps regret accounts. The peers' agents always play rock, and no peer
keeps accounts. dm-env-rpc has no referee, so it gets the least one that could serve, in Python.
The bare referee sends Hannan's messages with no game behind them. AGT plays one match at a time
for each agent. Start-up is left out on both sides.
"""
TOURNAMENT_NOTE = """\
Hannan keeps regret accounts and commits every move to SQLite; the peers do neither. The class is
timed from opening the event to its last match on the disk, beside AGT's one match. The house is
timed as a whole command, beside Axelrod's matches alone on the same six strategies, with every
match played on both sides. Axelrod's own tournaments can reuse the result of a deterministic
match.
"""


def bare_referee(rounds):
    return rounds / float(output_of(BUILD / "tests/bare_referee", rounds))


def one_match(agent, rounds):
    return rounds / hannan_json("run", GAME, "-a", agent, "--rounds", rounds)["seconds"]


@contextlib.contextmanager
def crowd(referee, command, names):
    """A process for each name, all joined."""
    joins = [line.split()[0] for line in referee.admin("issue", *names).stdout.splitlines()]
    processes = []
    try:
        for join in joins:
            processes.append(subprocess.Popen([*command, join]))
        for _ in joins:
            referee.await_log("joined")
        yield processes
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.wait()


@contextlib.contextmanager
def paused(processes):
    for process in processes:
        process.send_signal(signal.SIGSTOP)
    yield
    for process in processes:
        process.send_signal(signal.SIGCONT)


def footprint(process):
    lines = Path(f"/proc/{process.popen.pid}/status").read_text().splitlines()
    status = dict(line.split(":\t", 1) for line in lines)
    return {"MB": int(status["VmHWM"].split()[0]) / 1000, "threads": int(status["Threads"])}


def start_matches(referee, processes, pairs, copies):
    """Play would starve the commands that start it, so the agents are paused meanwhile.

    They wake between groups, since the referee drops one that leaves its pings unanswered.
    """
    for first in range(0, len(pairs), PAIRS_IN_GROUP):
        with paused(processes):
            for pair in pairs[first : first + PAIRS_IN_GROUP]:
                referee.start(GAME, pair, "--rounds", "1e9", "--copies", copies)
        time.sleep(len(processes) * SECONDS_TO_WAKE)


def progress(referee):
    """The rounds played, and when."""
    overview = referee.overview()
    assert not any(entrant["missed_moves"] for entrant in overview["entrants"])
    return overview["rounds_played"], time.perf_counter()


def steady_play(command, pairs, copies, seconds):
    """Rounds a second on a standing referee."""
    names = [f"agent-{number}" for number in range(2 * pairs)]
    with (
        tempfile.TemporaryDirectory() as data,
        Referee(data=data) as referee,
        crowd(referee, command, names) as processes,
    ):
        start_matches(referee, processes, list(zip(names[::2], names[1::2], strict=True)), copies)
        before, began = progress(referee)
        time.sleep(seconds)
        after, ended = progress(referee)
        return Reading((after - before) / (ended - began), footprint=footprint(referee))


def await_finish(referee):
    """Waits for as long as rounds are being played."""
    played = 0
    while True:
        with contextlib.suppress(queue.Empty):
            return referee.await_log("has finished")
        before, played = played, referee.overview()["rounds_played"]
        assert played > before, "the tournament has stalled"


def stored_class(entrants, rounds):
    """A round robin of Python processes, from its beginning to its last match on the disk."""
    with tempfile.TemporaryDirectory() as data, Referee(data=data) as referee:
        names = [f"agent-{number}" for number in range(entrants)]
        settings = write_settings(roster=write_roster(names), rounds=rounds)
        with crowd(referee, PYTHON_AGENT, names):
            began = time.perf_counter()
            referee.admin("tournament", "open", settings)
            await_finish(referee)
            rate = entrants * (entrants - 1) * rounds / (time.perf_counter() - began)
            return Reading(rate, footprint=footprint(referee))


def round_robin(repetitions, data):
    """The command that has the classic strategies meet, and stores their play in `data`."""
    settings = write_settings(house=CLASSICS, rounds=CLASSIC_ROUNDS, repetitions=repetitions)
    return [HANNAN, "tournament", settings, "--data", data, "--json"]


def house_play(repetitions):
    with tempfile.TemporaryDirectory() as data:
        seconds = wall_seconds(*round_robin(repetitions, data))
    return CLASSIC_PAIRS * CLASSIC_ROUNDS * repetitions / seconds


def ours(take, *arguments, name="Hannan", once=False):
    return Probe(name, functools.partial(take, *arguments), once=once)


def network_table(setting, agt):
    rounds, seconds = setting.pick((12_000, 2), (100, 0.05))
    few, many, pairs = setting.pick((256, 4096, 500), (2, 4, 2))
    cpp = ours(one_match, "rm+", rounds, name="Hannan, N1")
    python = ours(one_match, "cmd:" + shlex.join(PYTHON_AGENT), rounds // 3)
    dm_env_rpc = DM_ENV_RPC.probe(lambda: DM_ENV_RPC.run(rounds // 3))
    bare = ours(bare_referee, rounds, name="A bare gRPC referee")
    cpp_few = ours(steady_play, CPP_AGENT, 1, few, seconds)
    cpp_many = ours(steady_play, CPP_AGENT, 1, many, seconds)
    python_few = ours(steady_play, PYTHON_AGENT, 1, few, seconds)
    crowded = ours(steady_play, CPP_AGENT, pairs, 1, 3 * seconds, once=True)
    limits = {"MB": 100, "threads": 16}
    rows = [
        Comparison("N1. One match, C++ agents", cpp, dm_env_rpc, 4),
        Comparison("N1. One match, C++ agents", cpp, bare, 0.8),
        Comparison("N2. One match, Python agents", python, agt, 2),
        Comparison(f"N3. {few} matches on two C++ agents", cpp_few, cpp, 100),
        Comparison(f"N4. {many:,} matches on two C++ agents", cpp_many, cpp, 300),
        Comparison(f"N5. {few} matches on two Python agents", python_few, agt, 100),
        Comparison(f"N6. {pairs} matches on {2 * pairs:,} C++ agents", crowded, cpp, 1, limits),
    ]
    return Table("Over the network, in rounds a second", rows, note=NETWORK_NOTE)


def tournament_table(setting, agt):
    entrants, repetitions = setting.pick((60, 1000), (2, 1))
    lesson = ours(stored_class, entrants, 1000, once=True)
    house = ours(house_play, repetitions)
    rows = [
        Comparison(f"N7. A class of {entrants} Python agents", lesson, agt, 40),
        Comparison("L5. A round robin of house agents", house, AXELROD.probe(AXELROD.run), 20),
    ]
    return Table("Stored tournaments, in rounds a second", rows, note=TOURNAMENT_NOTE)


def tables(setting):
    agt = AGT.probe(lambda: AGT.run(2000))
    return [network_table(setting, agt), tournament_table(setting, agt)]
