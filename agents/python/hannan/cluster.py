"""Spreading a sweep over the workers of a Dask scheduler. Needs `pip install ".[cluster]"`."""

from __future__ import annotations

import fcntl
import hashlib
import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import dask
import distributed
from distributed.comm.addressing import get_address_host_port

from hannan.binary import AnyPath, call_for_json, find_binary
from hannan.errors import Error, InputError
from hannan.shard import Parcel, play_shard, read_files

_MOST_SHARDS = 10_000
_FEWEST_SHARDS = 16
_SHARDS_PER_THREAD = 4

# A shard's results pass through memory, at about 2 kB a run.
_RUNS_PER_SHARD = 10_000


def sweep(
    spec: AnyPath,
    out: AnyPath,
    scheduler: distributed.Client | str | None = None,
    *,
    workers: int | None = None,
    shards: int | None = None,
    retries: int = 3,
    binary: AnyPath | None = None,
    worker_binary: str | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[str, Any]:
    """Fills `out` as `hannan sweep SPEC --out OUT` would, with each shard played on a worker.

    Game files travel with the tasks, and each shard is saved as it comes back, so calling this
    again resumes. The scheduler and workers need this package, and workers also the program.

    Args:
        spec: The sweep's TOML file.
        out: The folder for results, on this machine.
        scheduler: A client, or a scheduler's address. By default a cluster is started here.
        workers: How many processes that cluster has; by default one for each core.
        shards: How many tasks the sweep is cut into; by default four for each worker's thread.
        retries: How often a shard is tried again after its program has failed or been killed.
        binary: The `hannan` program here, if it is neither in HANNAN_BINARY nor on the PATH.
        worker_binary: The same on the workers.
        on_progress: Is told how many shards are done, and how many there are.

    Returns:
        What `hannan sweep --json` prints. `failed` counts the runs that were recorded as failed.

    Raises:
        InputError: The spec or the folder is wrong, or a worker lacks this version of the program.
        Error: The scheduler could not be reached, or a shard failed every time.
    """
    spec, out, program = Path(spec).absolute(), Path(out), find_binary(binary)
    _check_options(scheduler, workers, shards, retries)
    cut = () if shards is None else ("--shard", f"0/{shards}")
    plan = call_for_json(program, "sweep", spec, "--out", out, "--dry-run", *cut)

    if plan["runs_done"] < plan["runs"]:
        files = read_files(spec, list(plan["files"]))
        theirs = worker_binary or (program if scheduler is None else None)
        parcel = Parcel(plan["version"], theirs, spec.name, files)
        with _alone_in(out), _connect(scheduler, workers) as client:
            if shards or plan["shards"]:
                shards, wanted = shards or plan["shards"], plan["unfinished_shards"]
            else:
                shards = _choose_shards(plan["runs"], sum(client.nthreads().values()))
                wanted = list(range(shards))
            done = shards - len(wanted)
            on_progress(done, shards)
            for played in _play(client, parcel, wanted, shards, retries):
                _save(played, out, plan["manifest_sha256"])
                done += 1
                on_progress(done, shards)
    return call_for_json(program, "merge", out.absolute())


def _check_options(
    scheduler: distributed.Client | str | None,
    workers: int | None,
    shards: int | None,
    retries: int,
) -> None:
    if scheduler is not None and workers is not None:
        raise InputError("the number of workers is for a local cluster, so it takes no scheduler")
    if (workers is not None and workers < 1) or retries < 0:
        raise InputError("there must be at least one worker, and no fewer than zero retries")
    if shards is not None and not 1 <= shards <= _MOST_SHARDS:
        raise InputError(f"there must be from 1 to {_MOST_SHARDS:,} shards, not {shards}")
    if isinstance(scheduler, str):
        try:
            get_address_host_port(scheduler)
        except ValueError:
            raise InputError(f"{scheduler!r} is not an address like tcp://HOST:8786") from None


def _choose_shards(runs: int, threads: int) -> int:
    wanted = max(_FEWEST_SHARDS, _SHARDS_PER_THREAD * threads, runs // _RUNS_PER_SHARD)
    return min(wanted, runs, _MOST_SHARDS)


@contextmanager
def _alone_in(out: Path) -> Iterator[None]:
    """Holds the lock that `hannan sweep` takes."""
    (out / "shards").mkdir(parents=True, exist_ok=True)
    with (out / "shards/lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Error(f"another sweep is using {out}; let it end, or stop it") from None
        yield


def _local_cluster(workers: int | None = None) -> distributed.LocalCluster:
    """Worker processes on this machine, which listen on loopback alone and serve no dashboard.

    They admit only the holder of a fresh key, since a machine's other users share its loopback.
    """
    # Dask's parts each keep an HTTP port, which is given no routes here.
    with dask.config.set(
        {f"distributed.{part}.http.routes": [] for part in ("scheduler", "worker")}
    ):
        return distributed.LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            security=True,
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            silence_logs=logging.ERROR,
        )


@contextmanager
def _connect(
    scheduler: distributed.Client | str | None, workers: int | None
) -> Iterator[distributed.Client]:
    if isinstance(scheduler, distributed.Client):
        yield scheduler
        return
    with ExitStack() as stack:
        address = scheduler or stack.enter_context(_local_cluster(workers))
        try:
            client = distributed.Client(address, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Error(f"cannot reach a Dask scheduler at {address}: {error}") from None
        yield stack.enter_context(client)


def _play(
    client: distributed.Client, parcel: Parcel, wanted: list[int], shards: int, retries: int
) -> Iterator[dict[str, bytes]]:
    """Gives each shard's files as it ends. Dask itself plays again what a lost worker had."""
    # As a task, the parcel is sent once, and unlike scattered data it outlives any worker.
    sent = client.submit(_same, parcel, pure=False)
    tasks: dict[distributed.Future[dict[str, bytes]], tuple[int, int]] = {}
    ending = distributed.as_completed(loop=client.loop)

    def submit(shard: int, failures: int) -> None:
        task = client.submit(_play_on_worker, sent, shard, shards, pure=False)
        tasks[task] = (shard, failures)
        ending.add(task)

    try:
        for shard in wanted:
            submit(shard, 0)
        for task in ending:
            shard, failures = tasks.pop(task)
            try:
                played = task.result()
            except InputError:
                raise
            except (Error, OSError, distributed.KilledWorker, CancelledError) as error:
                if failures == retries or client.status != "running":
                    raise Error(
                        f"shard {shard}/{shards} failed, and the same call resumes: {error}"
                    ) from None
                submit(shard, failures + 1)
            else:
                yield played
    finally:
        for unfinished in tasks:
            unfinished.release()
        sent.release()


def _same(parcel: Parcel) -> Parcel:
    return parcel


def _play_on_worker(parcel: Parcel, shard: int, shards: int) -> dict[str, bytes]:
    return play_shard(parcel, shard, shards, distributed.get_worker().local_directory)


def _save(files: dict[str, bytes], out: Path, manifest_sha256: str) -> None:
    if hashlib.sha256(files["manifest.csv"]).hexdigest() != manifest_sha256:
        raise Error(
            "a worker played something else: its build of Hannan plays differently, "
            "or a file changed as the sweep began"
        )
    draft = out / "shards/draft"
    for name, content in files.items():
        if name.endswith(".runs") or not (out / name).exists():
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                # A manifest that a power cut left empty would bar the folder.
                os.fsync(file.fileno())
            draft.replace(out / name)
