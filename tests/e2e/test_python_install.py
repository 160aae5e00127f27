"""The package installs with pip alone, and works on the versions that it declares."""

import importlib.metadata
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
import tomllib
from product import PATIENCE, ROOT, hannan_json
from python_play import COPYCAT, write_agent

PACKAGE = ROOT / "agents/python"


def call(*command):
    subprocess.run([str(word) for word in command], check=True, timeout=5 * PATIENCE)


def pip(*arguments):
    call(sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def install_and_play(*requirements):
    venv.create("fresh", symlinks=True)
    python = Path("fresh/bin/python").absolute()
    pip("--python", python, "install", "--no-compile", "--only-binary=grpcio", *requirements)

    agents = ("-a", f"cmd:'{python}' -I '{COPYCAT}'", "-a", "constant:action=defect")
    result = hannan_json("run", "prisoners-dilemma", *agents, "--rounds", 10, "--tls")

    # The copycat is paid 0 in the first round, and 1 in each of the others.
    assert result["players"][0]["average_payoff"] == 0.9

    # Each kind of set is a message of its own.
    mine = write_agent("return [1 / len(match.actions)] * len(match.actions)")
    for game in ("cournot", "stock-market", "rendezvous"):
        agents = ("-a", f"cmd:'{python}' -I {mine}", "-a", "gradient")
        assert hannan_json("run", game, *agents, "--rounds", 2)["rounds"] == 2


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="the oldest grpcio has no wheel for it")
def test_a_wheel_works_on_the_oldest_dependencies():
    pip("wheel", "--no-deps", PACKAGE)
    [wheel] = Path().glob("hannan-*-py3-none-any.whl")
    declared = tomllib.loads((PACKAGE / "pyproject.toml").read_text())["project"]["dependencies"]
    oldest = [requirement.split(",")[0].replace(">=", "==") for requirement in declared]

    with zipfile.ZipFile(wheel) as archive:
        assert "hannan/py.typed" in archive.namelist()
    install_and_play(wheel, *oldest)


def test_the_repositorys_root_installs_the_same_package_with_its_cluster_extra():
    pip("install", "--no-deps", "--target=site", f"{ROOT}[cluster]")
    [installed] = importlib.metadata.distributions(path=["site"])

    assert installed.metadata.get_all("Provides-Extra") == ["cluster"]
    assert Path("site/bin/hannan-cluster").exists()
    modules = {path.name for path in Path("site/hannan").glob("*.py")}
    assert modules == {path.name for path in PACKAGE.glob("hannan/*.py")}


def test_a_git_url_works_on_the_newest_dependencies():
    shutil.copytree(PACKAGE, "clone/agents/python", ignore=shutil.ignore_patterns("__pycache__"))
    git = ("git", "-C", "clone", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    call(*git, "init", "--quiet")
    call(*git, "add", ".")
    call(*git, "commit", "--quiet", "--no-gpg-sign", "--message=Copy the package")

    install_and_play(f"git+{Path('clone').absolute().as_uri()}#subdirectory=agents/python")
