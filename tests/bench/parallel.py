"""Sweeps, on one core and on two."""

import json
import sys
import tempfile
import time
from pathlib import Path

import games
from measure import Probe, wall_seconds
from product import HANNAN
from referee import Process
from tables import Comparison, Table

SHARDS = 16

NOTE = """\
The work is `rm+` on a random 10x10 game. Threads are timed as the whole of `hannan sweep`.
Workers are timed in `hannan-cluster`, from its cluster being up to its last shard.
"""


def write_spec(game, rounds, seeds):
    spec = {"games": [str(game)], "agents": [["rm+"]], "rounds": rounds, "seeds": seeds}
    lines = [f"{key} = {json.dumps(value)}\n" for key, value in spec.items()]
    Path("sweep.toml").write_text("".join(lines))
    return "sweep.toml"


def on_threads(spec, threads):
    """The seconds of the whole command."""
    with tempfile.TemporaryDirectory() as out:
        return wall_seconds(HANNAN, "sweep", spec, "--out", out, "--threads", threads)


def on_workers(spec, workers):
    """The seconds between the first and the last line of progress."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "hannan.cluster_command", spec, "--out", out]
        options = ["--workers", workers, "--shards", SHARDS, "--binary", HANNAN]
        with Process(*command, *options) as cluster:
            cluster.await_log(f"0 of {SHARDS} shards")
            began = time.perf_counter()
            cluster.await_log(f"{SHARDS} of {SHARDS} shards")
            seconds = time.perf_counter() - began
            assert cluster.wait() == 0, cluster.log
    return seconds


def tables(setting):
    rounds, seeds = setting.pick((250_000, 256), (100, 16))

    def rate(seconds_of, cores):
        spec = write_spec(games.write((10, 10), setting.seed), rounds, seeds)
        return rounds * seeds / seconds_of(spec, cores)

    def doubled(work, one, seconds_of):
        alone = Probe(one, lambda: rate(seconds_of, 1))
        return Comparison(work, Probe("Hannan", lambda: rate(seconds_of, 2)), alone, 1.8)

    rows = [
        doubled("L6. Two threads", "One thread", on_threads),
        doubled("L6. Two Dask workers", "One worker", on_workers),
    ]
    return [Table("A sweep on two cores, in rounds a second", rows, note=NOTE)]
