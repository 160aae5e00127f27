"""Measures play, tournaments and memory. docs/performance.md has the method."""

import argparse
import contextlib
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from product import BUILD, HANNAN, PATIENCE, ROOT, hannan_json
from referee import Referee
from tournaments import write_roster, write_settings

GAME = "rock-paper-scissors"
CPP_AGENT = [HANNAN, "agent", "rm+", "--quiet", "--join"]
CLASSICS = ["tit-for-tat", "tit-for-two-tats", "grim-trigger", "win-stay-lose-shift"]
CLASSICS += ["constant:action=cooperate", "constant:action=defect"]
PYTHON_AGENT = [sys.executable, str(ROOT / "examples/python/copycat.py"), "--quiet"]


def output_of(*command):
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, text=True, timeout=PATIENCE, check=True)


def bare_referee(rounds):
    return rounds / float(output_of(BUILD / "tests/bare_referee", rounds).stdout)


def peer(python, script):
    return float(output_of(python, Path(__file__).with_name(script)).stderr.split()[-1]), ""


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


def steady_play(command, pairs, copies, seconds):
    """Rounds a second on a standing referee, and that referee's process status."""
    names = [f"agent-{number}" for number in range(2 * pairs)]
    with (
        tempfile.TemporaryDirectory() as data,
        Referee(data=data) as referee,
        crowd(referee, command, names) as processes,
    ):
        with paused(processes):
            for pair in zip(names[::2], names[1::2], strict=True):
                referee.start(GAME, pair, "--rounds", "1e9", "--copies", copies)
        began = time.perf_counter()
        time.sleep(seconds)
        overview = referee.overview()
        rate = overview["rounds_played"] / (time.perf_counter() - began)
        assert not any(entrant["missed_moves"] for entrant in overview["entrants"])
        return rate, footprint(referee)


def footprint(process):
    lines = Path(f"/proc/{process.popen.pid}/status").read_text().splitlines()
    status = dict(line.split(":\t", 1) for line in lines)
    return f"{int(status['VmHWM'].split()[0]) / 1000:.0f} MB, {status['Threads']} threads"


def stored_class(entrants, rounds):
    """A round robin of Python processes, from its beginning to its last match on the disk."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), Referee() as referee:
        names = [f"agent-{number}" for number in range(entrants)]
        settings = write_settings(roster=write_roster(names), rounds=rounds)
        with crowd(referee, PYTHON_AGENT, names):
            began = time.perf_counter()
            referee.admin("tournament", "open", settings)
            referee.await_log("has finished")
            rate = entrants * (entrants - 1) * rounds / (time.perf_counter() - began)
            return rate, footprint(referee)


def house_round_robin(repetitions):
    """The whole command, from its start to its exit."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        settings = write_settings(house=CLASSICS, rounds=200, repetitions=repetitions)
        began = time.perf_counter()
        hannan_json("tournament", settings, "--data", "data")
        rounds = len(CLASSICS) * (len(CLASSICS) - 1) * 200 * repetitions
        return rounds / (time.perf_counter() - began), ""


def all_cases(scale, peer_python):
    rounds, seconds = int(30_000 * scale), 4 * scale
    python_seat = "cmd:" + subprocess.list2cmdline(PYTHON_AGENT)
    pairs = max(1, int(500 * scale))
    cases = {
        "a bare gRPC referee, one match": lambda: (bare_referee(rounds), ""),
        "one match, C++ agents": lambda: (one_match("rm+", rounds), ""),
        "256 matches, two C++ agents": lambda: steady_play(CPP_AGENT, 1, 256, seconds),
        "4,096 matches, two C++ agents": lambda: steady_play(CPP_AGENT, 1, 4096, seconds),
        f"{pairs} matches, {2 * pairs:,} C++ agents": lambda: steady_play(
            CPP_AGENT, pairs, 1, 2 * seconds
        ),
        "one match, Python agents": lambda: (one_match(python_seat, rounds // 3), ""),
        "256 matches, two Python agents": lambda: steady_play(PYTHON_AGENT, 1, 256, seconds),
    }
    entrants = max(2, int(60 * scale))
    cases[f"a stored class of {entrants}, in Python"] = lambda: stored_class(entrants, 1000)
    cases["a stored round robin of the house"] = lambda: house_round_robin(int(1000 * scale))
    if peer_python:
        cases["the AGT server, one match"] = lambda: peer(peer_python, "agt_peer.py")
        cases["Axelrod, the same round robin"] = lambda: peer(peer_python, "axelrod_peer.py")
    return cases


def report_rates(cases, repeats):
    """The cases take turns, so that a slow spell of the machine touches them all."""
    runs = {name: [] for name in cases}
    for _ in range(repeats):
        for name, measure in cases.items():
            runs[name].append(measure())
    print(f"{'rounds a second':36}{'median':>12}{'least':>12}{'most':>12}  the referee")
    for name, results in runs.items():
        rates = [rate for rate, _ in results]
        figures = f"{statistics.median(rates):12,.0f}{min(rates):12,.0f}{max(rates):12,.0f}"
        print(f"{name:36}{figures}  {results[-1][1]}")


def report_memory(lengths):
    print("\npeak memory of `hannan run shapley -a swap --in-process`")
    for rounds in lengths:
        run = [HANNAN, "run", "shapley", "-a", "swap", "--in-process", "--rounds", rounds]
        kilobytes = int(output_of("time", "--format", "%M", *run).stderr)
        print(f"{rounds:>8} rounds{kilobytes / 1000:8.1f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--smoke", action="store_true", help="only see that each case runs")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--peer-python", help="a Python that has agt-server and axelrod")
    given = parser.parse_args()
    scale = 0.01 if given.smoke else 1
    report_rates(all_cases(scale, given.peer_python), 1 if given.smoke else given.repeats)
    report_memory(["1e3"] if given.smoke else ["1e5", "1e6", "1e7", "1e8"])


if __name__ == "__main__":
    main()
