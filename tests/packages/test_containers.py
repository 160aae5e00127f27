"""The images and the Compose files, on a real engine."""

import csv
import json
import os
import shutil
from pathlib import Path
from urllib.request import urlopen

import pytest
from engine import call
from product import ROOT, hannan

ENTRANT = """
import hannan

class Entrant(hannan.Agent):
    def act(self, match):
        return {move}

hannan.play(Entrant)
"""

# Joins only if its container is as the manual describes it.
CAREFUL = """
import os
from pathlib import Path

assert os.getuid() != 0
assert os.listdir("/agent") == ["careful.py"] and os.listdir("/join") == ["join-string"]
assert os.listdir("/game") == os.listdir("/data") == []
assert not os.access("/agent", os.W_OK) and os.access("/tmp", os.W_OK)
assert "CapEff:\\t0000000000000000" in Path("/proc/self/status").read_text()
assert len(os.listdir("/sys/class/net")) == 2
"""


def homework(files):
    Path("lesson.toml").write_text('game = "prisoners-dilemma"\nhouse = "constant"\nrounds = 20')
    Path("homework").mkdir()
    for name, text in files.items():
        Path("homework", name).write_text(text)
    return ("compose", "tournament", "lesson.toml", "homework", "--out", "out")


def link_in(output, scheme):
    """podman-compose mixes its own words into a command's output."""
    return next(word for word in output.split() if word.startswith(f"{scheme}://"))


def test_the_image_plays_as_a_user_and_carries_its_licences(engine, images):
    in_image = ("run", "--rm", "--network", "none")
    match = ("run", "shapley", "-a", "swap", "--json")

    result = json.loads(engine(*in_image, "localhost/hannan", *match))
    shell = (*in_image, "--entrypoint", "sh", "localhost/hannan", "-c")

    assert result["players"] == json.loads(hannan(*match, "--in-process").stdout)["players"]
    assert engine(*shell, "id -u") == "10001\n"
    assert "Chart.js" in engine(*shell, "cat /usr/share/doc/hannan/copyright")


def test_the_ready_experiment_has_the_history_of_a_run_in_process(engine, images):
    shutil.copytree(ROOT / "docker", "docker")
    match = ("docker/experiment/game/shapley.json", "-a", "swap", "-a", "internal", "--seed", 7)
    hannan("run", *match, "--in-process", "--history", "here.csv")
    history = Path("docker/experiment/results/history.csv")

    with engine.project("docker/experiment") as compose:
        for _ in ("first", "with the first's join strings left over"):
            history.unlink(missing_ok=True)
            compose("up")
            assert history.read_text() == Path("here.csv").read_text()


def test_the_image_writes_the_files_for_a_python_program_that_then_plays(engine, images):
    shutil.copy(ROOT / "examples/python/copycat.py", ".")
    rest = ("-a", "random", "prisoners-dilemma", "--rounds", 100)
    hannan("run", "-a", "tit-for-tat", *rest, "--in-process", "--history", "here.csv")
    user = "0" if engine.name == "podman" else f"{os.getuid()}:{os.getgid()}"
    here = ("run", "--rm", "--user", user, "--volume", f"{Path.cwd()}:/data:z", "localhost/hannan")

    engine(*here, "compose", "run", "-a", "cmd:python3 copycat.py", *rest, "--out", "out")
    with engine.project("out") as compose:
        compose("up")

    history = Path("out/results/history.csv")
    assert history.read_text() == Path("here.csv").read_text()
    assert history.stat().st_uid == os.getuid()


def test_homework_is_graded_whatever_some_of_it_does(engine, images):
    command = homework(
        {
            "careful.py": CAREFUL + ENTRANT.format(move=0),
            "${HOME} 'Zoë' #1.py": ENTRANT.format(move=1),
            "broken.py": "import nothing_of_the_kind",
            "greedy.py": ENTRANT.format(move="len(b'x' * 300_000_000) % 2"),
            "stuck.py": "import threading\n" + ENTRANT.format(move="threading.Event().wait()"),
        }
    )
    hannan(*command, "--memory", 128, "--time-bank", 5, "--join-timeout", 40)

    with engine.project("out") as compose:
        compose("up")

    with Path("out/results/grades.csv").open(encoding="utf-8-sig") as file:
        grades = {row["name"]: row for row in csv.DictReader(file)}
    forfeits = {name for name, row in grades.items() if int(row["forfeits"]) > 0}
    assert {name for name, row in grades.items() if not row["rank"]} == {"broken"}
    assert forfeits == {"greedy", "stuck"}
    assert float(grades["${HOME} 'Zoë' #1"]["mean_payoff"]) == 5  # It defects on cooperators.


def test_the_classroom_server_admits_a_student_and_keeps_its_data(engine, images):
    with engine.project(ROOT / "docker/classroom", HANNAN_HOST="127.0.0.1") as compose:

        def start():
            compose("up", "-d")
            wait = "until hannan admin list 2>/dev/null; do sleep 0.2; done"
            compose("exec", "-T", "referee", "timeout", 60, "sh", "-c", wait)

        start()
        compose("exec", "-T", "referee", "hannan", "admin", "tournament", "open", "lesson.toml")
        issued = compose("exec", "-T", "referee", "hannan", "admin", "issue", "Red")
        join = link_in(issued, "hannan")
        compose("down")
        start()

        practice = hannan("agent", "swap", "--join", join, "--practice")
        assert "over 1,000 rounds" in practice.stdout
        printed = compose("exec", "-T", "referee", "hannan", "admin", "page")
        with urlopen(link_in(printed, "http")) as page:
            assert page.headers.get_content_type() == "text/html"


def test_docker_compose_accepts_every_kind_of_file(monkeypatch):
    program = shutil.which("docker-compose") or pytest.skip("docker-compose is not on the PATH")
    monkeypatch.setenv("HANNAN_HOST", "games.example.org")
    hannan(*homework({"${UNSET:?} 'a': [b].py": ""}))

    for folder in (ROOT / "docker/experiment", ROOT / "docker/classroom", "out"):
        assert "referee" in call(program, "config", "--services", cwd=folder).split()
