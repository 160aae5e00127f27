"""Sweeps on a real Dask scheduler, and single experiments, from Python."""

import os
import signal
import ssl
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest
from product import HANNAN, hannan_json
from referee import Process
from sweeps import VARIED_RUNS, sweep, tables, write_spec

import hannan
from hannan import cluster

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture(autouse=True)
def built_binary(monkeypatch):
    monkeypatch.setenv("HANNAN_BINARY", HANNAN)


@contextmanager
def dask_processes(folder, worker_count):
    """A scheduler's address, and its workers, which nothing restarts."""
    with ExitStack() as stack:

        def start(*arguments):
            command = (sys.executable, "-m", "dask", *arguments, *LOOPBACK)
            environment = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(folder)}
            return stack.enter_context(Process(*command, cwd=folder, env=environment))

        address = start("scheduler", "--port", 0).await_log("Scheduler at:").split()[-1]
        options = ("--no-nanny", "--nthreads", 1)
        workers = [start("worker", address, *options) for _ in range(worker_count)]
        for worker in workers:
            worker.await_log("Registered to:")
        yield address, workers


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with dask_processes(tmp_path_factory.mktemp("dask"), 1) as (address, _):
        yield address


def program_that(fault, at_shard):
    """Stands in for the program on workers: it logs each call, and has a fault in one shard."""
    path = Path("faulty").absolute()
    path.write_text(
        "#!/bin/sh\n"
        f'echo "$*" >> "{path}.log"\n'
        f'case "$*" in *"--shard {at_shard} "*) {fault};; esac\n'
        f'exec "{HANNAN}" "$@"\n'
    )
    path.chmod(0o755)
    return str(path)


def once(fault):
    return f'mkdir "{Path("struck").absolute()}" 2>/dev/null && {fault}'


def tries_of(shard):
    return Path("faulty.log").read_text().count(f"--shard {shard} ")


def test_two_workers_of_which_one_is_killed_give_the_whole(spec, whole, tmp_path_factory):
    kills_its_worker = program_that(once("kill -KILL $PPID"), at_shard="3/7")
    with dask_processes(tmp_path_factory.mktemp("dask"), 2) as (address, workers):
        outcome = cluster.sweep(spec, "out", address, shards=7, worker_binary=kills_its_worker)
        assert {worker.popen.poll() for worker in workers} == {None, -signal.SIGKILL}

    assert (outcome["runs"], outcome["failed"], tries_of("3/7")) == (VARIED_RUNS, 0, 2)
    assert tables("out") == whole


def test_a_shard_whose_program_dies_is_tried_again(spec, whole, scheduler):
    dies = program_that(once("kill -KILL $$"), at_shard="1/3")
    cluster.sweep(spec, "out", scheduler, shards=3, worker_binary=dies)

    assert tables("out") == whole


def test_a_shard_that_always_fails_ends_the_call_and_another_resumes(spec, whole, scheduler):
    sweep(spec, "out", "--shard", "0/3")
    fails = program_that("echo no room >&2; exit 1", at_shard="2/3")
    with pytest.raises(hannan.Error, match=r"shard 2/3 failed.*no room"):
        cluster.sweep(spec, "out", scheduler, retries=2, worker_binary=fails)
    assert (tries_of("0/3"), tries_of("2/3")) == (0, 3)

    cluster.sweep(spec, "out", scheduler, worker_binary=HANNAN)
    assert tables("out") == whole


def test_a_worker_needs_the_same_version_of_the_program(spec, scheduler):
    Path("old").write_text("#!/bin/sh\necho hannan 0.0.1\n")
    Path("old").chmod(0o755)

    with pytest.raises(hannan.InputError, match=r"is hannan 0\.0\.1, but the sweep needs"):
        cluster.sweep(spec, "out", scheduler, worker_binary=str(Path("old").absolute()))
    with pytest.raises(hannan.InputError, match=r"on the worker at .* was not found"):
        cluster.sweep(spec, "out", scheduler, worker_binary="absent")


def test_a_wrong_spec_is_refused_before_any_cluster_starts():
    with pytest.raises(hannan.InputError, match=r'sweep\.toml:1: unknown game "chiken"'):
        cluster.sweep(write_spec('games = "chiken"\nagents = "rm+"'), "out")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scheduler": "tcp://127.0.0.1"}, "not an address like"),
        ({"shards": 0}, "from 1 to 10,000 shards"),
        ({"workers": 0}, "at least one worker"),
    ],
)
def test_a_wrong_option_is_refused(spec, options, message):
    with pytest.raises(hannan.InputError, match=message):
        cluster.sweep(spec, "out", **options)


def listening_addresses(pid):
    family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    sockets = [socket for member in family for socket in member.net_connections()]
    return {socket.laddr.ip for socket in sockets if socket.status == psutil.CONN_LISTEN}


def test_the_command_starts_a_cluster_of_its_own_on_loopback(spec, whole):
    os.mkfifo("gate")
    waits = program_that(f'cat "{Path("gate").absolute()}"', at_shard="1/2")
    options = ("--out", "out", "--workers", 1, "--shards", 2, "--worker-binary", waits)
    with Process(sys.executable, "-m", "hannan.cluster_command", spec, *options) as command:
        # While this holds the gate, no process of the cluster comes or goes.
        with Process("sh", "-c", "exec 3> gate; echo held >&2; exec sleep infinity") as keeper:
            keeper.await_log("held")
            addresses = listening_addresses(command.popen.pid)
        assert command.wait() == 0, command.log

    assert addresses == {"127.0.0.1"}
    assert "504 runs" in command.output
    assert tables("out") == whole


def test_a_cluster_of_its_own_demands_a_key_of_its_clients():
    with cluster._local_cluster(workers=0) as local:
        listener = local.security.get_listen_args("scheduler")

        assert local.scheduler_address.startswith("tls://127.0.0.1:")
        assert listener["ssl_context"].verify_mode == ssl.CERT_REQUIRED


def test_one_experiment_comes_back_as_data():
    agents = ["tit-for-tat", "constant:action=defect"]
    experiment = hannan.run("prisoners-dilemma", agents, rounds=2)

    assert experiment.history == {
        "round": [1, 1, 2, 2],
        "player": [0, 1, 0, 1],
        "action": [0, 1, 1, 1],
        "payoff": [0, 5, 1, 1],
    }
    assert [player["average_payoff"] for player in experiment.result["players"]] == [0.5, 3]


def test_an_experiment_takes_the_options_of_the_command():
    experiment = hannan.run("chicken", "hedge", seed=3, feedback="mixed", payoff_noise=0.5)
    options = ("--seed", 3, "--feedback", "mixed", "--payoff-noise", 0.5, "--in-process")
    expected = hannan_json("run", "chicken", "-a", "hedge", *options)

    assert experiment.result["players"] == expected["players"]
    assert experiment.history["strategy"][-1] == expected["players"][1]["last_move"]
    with pytest.raises(hannan.InputError, match='did you mean "hedge"'):
        hannan.run("chicken", "hegde")


def test_an_experiment_refuses_what_it_cannot_pass_to_the_command():
    with pytest.raises(hannan.InputError, match="cmd:python FILE"):
        hannan.run("chicken", [hannan.Agent, "swap"])
    with pytest.raises(hannan.InputError, match="history is True or False"):
        hannan.run("chicken", "swap", history="play.csv")
