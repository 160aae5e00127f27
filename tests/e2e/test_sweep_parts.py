"""However a sweep is cut up or cut short, its results are the same bytes."""

import os
import pty
import re
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from product import HANNAN, PATIENCE, hannan, hannan_json, refusal
from referee import Process
from sweeps import DILEMMA, VARIED, VARIED_RUNS, sweep, tables, write_spec

ENDLESS = 'games = "chicken"\nagents = ["rm+"]\nrounds = 1e5\nseeds = 1e9'


def runs_done(spec):
    return hannan_json("sweep", spec, "--out", "out", "--dry-run")["runs_done"]


def kill_while_writing(spec, at_byte, *options):
    """The kernel ends the sweep when a file reaches this size, which is in the midst of a run."""
    limits = ["prlimit", f"--fsize={at_byte}", "--core=0"]
    with Process(*limits, HANNAN, "sweep", spec, "--out", "out", *options) as killed:
        assert killed.wait() == -signal.SIGXFSZ, killed.log


@contextmanager
def endless_sweep():
    """Gives the count of runs on the progress bar once it has one, and finally kills the sweep."""
    ours, theirs = pty.openpty()
    command = [HANNAN, "sweep", write_spec(ENDLESS), "--out", "out", "--threads", "1"]
    with subprocess.Popen(command, stderr=theirs) as playing:
        os.close(theirs)
        try:
            shown = b""
            while not (bar := re.search(rb" ([1-9][\d,]*) of 1,000,000,000 runs", shown)):
                shown += os.read(ours, 1000)
            yield int(bar[1].replace(b",", b""))
        finally:
            playing.kill()
    os.close(ours)


@pytest.mark.parametrize("threads", [2, 9])
def test_threads_change_nothing(spec, whole, threads):
    sweep(spec, "out", "--threads", threads)

    assert tables("out") == whole


def test_seven_shards_that_start_together_in_one_folder_merge_into_the_whole(spec, whole):
    commands = [[HANNAN, "sweep", spec, "--out=out", f"--shard={i}/7"] for i in range(1, 8)]
    jobs = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    assert [job.wait(PATIENCE) for job in jobs] == [0] * 7
    hannan("merge", "out")

    assert tables("out") == whole


def test_seven_shards_in_their_own_folders_merge_with_no_game_file(spec, whole):
    folders = [f"part-{shard}" for shard in range(7)]
    for shard, folder in enumerate(folders):
        sweep(spec, folder, "--shard", f"{shard}/7")
    Path("games/dilemma.csv").unlink()
    hannan("merge", *reversed(folders), "--out", "out")

    assert tables("out") == whole


def test_there_may_be_more_shards_than_runs():
    spec = write_spec('games = "chicken"\nagents = ["rm+"]\nseeds = 2')
    for shard in range(3):
        sweep(spec, "out", "--shard", f"{shard}/3")

    assert hannan_json("merge", "out")["runs"] == 2


def test_a_merge_names_the_shards_that_are_missing_or_unfinished(spec, whole):
    for shard in (0, 3):
        sweep(spec, "out", "--shard", f"{shard}/4")
    kill_while_writing(spec, 20_000, "--shard", "2/4")

    message = hannan("merge", "out", exit_code=1).stderr
    assert re.search(r"1/4 is missing, 2/4 has \d+ of \d+ runs", message)
    assert not Path("out/results.csv").exists()
    sweep(spec)
    assert tables("out") == whole


def test_a_sweep_that_is_killed_again_and_again_resumes(spec, whole):
    done = 0
    for at_byte in (50_000, 51_234, 300_000):
        kill_while_writing(spec, at_byte)
        assert done < (done := runs_done(spec)) < VARIED_RUNS
    kill_while_writing(spec, len(whole["results.csv"]) - 1)
    assert runs_done(spec) == VARIED_RUNS
    assert not Path("out/results.csv").exists()
    sweep(spec)

    assert tables("out") == whole


def test_what_the_progress_bar_has_counted_outlives_a_kill():
    with endless_sweep() as shown:
        pass

    assert runs_done("specs/sweep.toml") >= shown


def test_a_folder_takes_one_sweep_at_a_time():
    with endless_sweep():
        assert "another sweep is using" in sweep("specs/sweep.toml", exit_code=1).stderr


def test_runs_from_a_damaged_one_on_are_played_again(spec, whole):
    sweep(spec)
    with Path("out/shards/0-of-1.runs").open("r+b") as journal:
        journal.seek(100_000)
        journal.write(b"damage")

    assert 0 < runs_done(spec) < VARIED_RUNS
    sweep(spec)
    assert tables("out") == whole


@pytest.mark.parametrize(
    ("path", "content", "message"),
    [
        ("specs/sweep.toml", VARIED.replace("300", "301"), "results from another spec"),
        ("specs/sweep.toml", VARIED.replace("21", "22"), "results from another spec"),
        ("games/dilemma.csv", DILEMMA.replace("5", "4"), "dilemma.csv"),
    ],
    ids=["rounds", "seeds", "game"],
)
def test_a_changed_sweep_is_never_mixed_into_old_results(spec, whole, path, content, message):
    sweep(spec, "old", "--shard", "0/2")
    Path(path).write_text(content)
    sweep(spec, "new", "--shard", "1/2")

    assert message in refusal("sweep", spec, "--out", "whole")
    assert tables("whole") == whole
    assert message in refusal("merge", "old", "new", "--out", "out")
    Path("new/shards/1-of-2.runs").rename("old/shards/1-of-2.runs")
    assert "is not a shard of this sweep" in refusal("merge", "old")


def test_a_build_that_plays_differently_is_never_mixed_into_old_results(spec):
    # One word makes another program of the same version, which draws other random games.
    other = Path("other-hannan").absolute()
    other.write_bytes(Path(HANNAN).read_bytes().replace(b"payoffs\0", b"pay-off\0"))
    other.chmod(0o700)
    with Process(other, "sweep", spec, "--out", "old", "--shard", "0/2") as sweeping:
        assert sweeping.wait() == 0, sweeping.log
    sweep(spec, "new", "--shard", "1/2")

    message = "a build of Hannan that plays differently"
    assert message in refusal("sweep", spec, "--out", "old")
    assert message in refusal("sweep", spec, "--out", "old", "--shard", "1/2")
    assert message in refusal("merge", "old", "new", "--out", "out")


def test_comments_and_layout_are_no_change(spec, whole):
    write_spec("# A note.\n" + VARIED.replace(" = ", "=").replace("300", "3e2"))
    sweep(spec, "whole")

    assert tables("whole") == whole


def test_a_folder_keeps_to_one_number_of_shards(spec):
    sweep(spec, "out", "--shard", "0/3")

    assert "cut into 3 shards, not 4" in refusal("sweep", spec, "--out", "out", "--shard", "1/4")


def test_results_that_no_sweep_wrote_are_left_alone(spec):
    Path("results.csv").write_text("mine")

    assert "has a results.csv that no sweep wrote" in refusal("sweep", spec, "--out", ".")
    assert Path("results.csv").read_text() == "mine"


@pytest.mark.parametrize("shard", ["3", "8/7", "-1/7", "0/0", "a/b", "1/2/3"])
def test_a_malformed_shard_is_refused(spec, shard):
    assert "--shard" in refusal("sweep", spec, "--out", "out", f"--shard={shard}")
