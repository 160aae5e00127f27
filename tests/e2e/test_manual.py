"""Each command and Python block in the README and the guides is run, or listed with a reason."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from manual import GUIDES, Reader, blocks, first_block, steps
from product import BUILD, HANNAN, ROOT, hannan

NEEDS_AN_ENGINE = "needs a container engine; scripts/test-packages does the like"
BUILDS_AGAIN = "compiles Hannan again; scripts/test-packages does the like"
INSTALLS = "changes the Python environment; test_python_install.py installs in fresh ones"

# By the pattern that a command or a Python block begins with.
NOT_RUN = {
    "scripts/(demo|test)$": "would build and test again; scripts/test-packages runs it",
    "export PATH=": "the `desk` fixture does it, for the build under test",
    r"(cd \S+ && )?(\w+=\S+ )?docker ": NEEDS_AN_ENGINE,
    "scripts/package$|cmake |micromamba create ": BUILDS_AGAIN,
    "sudo apt-get install ": "changes the system; scripts/test-packages does it in a container",
    r"python3 -m venv |\. venv/bin/activate|pip install ": INSTALLS,
    "sbatch |hannan merge results$": "needs Slurm; test_sweep_parts.py plays and merges shards",
    "hannan-cluster .*HOST": "needs a scheduler; test_cluster.py starts one",
    "from dask_jobqueue ": "needs Slurm; docs/cluster.md says how it was tried",
    "from dask_kubernetes": "needs Kubernetes; docs/cluster.md says that it is untried",
    "hannan run .*inner=INNER": "is the pattern for a table of long runs",
    "hannan reproduce$": "is long; the README runs it with --quick",
    "hannan reproduce mansour/reduction --agent hedge": "is shown failing; see test_reproduce.py",
}

RUN_LANGUAGES = {"console", "python", "sh"}
OTHER_LANGUAGES = {"cpp", "csv", "dockerfile", "json", "text", "toml"}


def is_listed(step):
    return any(re.match(pattern, step.text) for pattern in NOT_RUN)


@pytest.fixture
def desk(monkeypatch):
    """The files that the guides speak of, from their own pages where they show them."""
    Path("copycat.py").write_text(first_block("README.md", "python"))
    Path("lesson.toml").write_text(first_block("docs/classroom.md", "toml"))
    Path("mygame.csv").write_text(first_block("docs/games.md", "csv"))
    hannan("game", "mygame.csv", "--out", "mygame.nfg")
    shutil.copy(ROOT / "examples/classroom/class.csv", ".")
    shutil.copy(ROOT / "examples/sweep.toml", ".")
    Path("homework").mkdir()
    shutil.copy("copycat.py", "homework/red.py")
    for name, target in (("examples", ROOT / "examples"), ("build", BUILD), ("hannan", ROOT)):
        Path(name).symlink_to(target)

    monkeypatch.setenv("HOME", str(Path.cwd()))
    for program in (sys.executable, HANNAN):
        monkeypatch.setenv("PATH", str(Path(program).parent), prepend=os.pathsep)


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("page", [page for page in GUIDES if steps(page)])
def test_the_steps_of_a_page_succeed_in_their_order(page):
    with Reader() as reader:
        for step in steps(page):
            if not is_listed(step):
                reader.follow(step)


@pytest.mark.parametrize("page", GUIDES)
def test_every_block_names_its_language_so_that_no_step_is_overlooked(page):
    assert {language for language, _ in blocks(page)} <= RUN_LANGUAGES | OTHER_LANGUAGES


def test_each_reason_is_for_a_step_that_is_still_shown():
    shown = [step.text for page in GUIDES for step in steps(page)]

    assert [p for p in NOT_RUN if not any(re.match(p, text) for text in shown)] == []
