"""Hannan installed or built outside the checkout. A clone has only what is committed."""

import json
import shutil
from pathlib import Path

import pytest
from engine import call
from product import ROOT, hannan_json

MAIN_JOB = "run shapley -a swap --rounds 5000"
INSTALL = "apt-get update >&2; apt-get install --yes --no-install-recommends"

CONDA_PACKAGES = """
    c-compiler cli11 cmake coin-or-clp cxx-compiler eigen libboost-devel libgrpc libprotobuf ninja
    nlohmann_json openssl pkg-config spdlog sqlite sqlitecpp tomlplusplus utfcpp zlib zstd
"""


def is_the_main_jobs_result(output):
    expected = hannan_json(*MAIN_JOB.split(), "--in-process")
    return json.loads(output)["players"] == expected["players"]


@pytest.fixture(scope="module")
def debs(engine, tmp_path_factory):
    """The option that mounts the packages at /debs."""
    folder = tmp_path_factory.mktemp("debs")
    engine.build("packages", "--output", folder)
    return f"--volume={folder}:/debs:ro,z"


def test_the_main_job_runs_from_the_deb(engine, debs):
    script = f"{INSTALL} /debs/hannan_*.deb >&2; hannan {MAIN_JOB} --json"

    assert is_the_main_jobs_result(engine.on_clean_debian(script, debs))


def test_the_cpp_example_builds_against_the_installed_package(engine, debs):
    shutil.copytree(ROOT / "examples/cpp", "copycat")
    script = f"""
        {INSTALL} /debs/*.deb cmake g++ make >&2
        cmake -S /copycat -B /build >&2
        cmake --build /build >&2
        hannan run prisoners-dilemma -a cmd:/build/copycat -a constant:action=1 --rounds 10 --json
    """

    output = engine.on_clean_debian(script, debs, f"--volume={Path.cwd()}/copycat:/copycat:ro,z")

    # It is exploited once, and then gets 1 a round.
    assert json.loads(output)["players"][0]["average_payoff"] == 0.9


def test_the_readmes_commands_work_in_a_clone_for_a_user_with_sudo(engine):
    call("git", "clone", "--quiet", "--bare", ROOT, "hannan.git")
    # In this order, the second command needs no second build.
    script = f"""
        {INSTALL} git sudo >&2
        useradd --create-home student
        echo 'student ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/student
        cp -r /origin /srv/hannan.git
        chown -R student /srv/hannan.git
        cd /home/student
        runuser -u student -- git clone file:///srv/hannan.git
        runuser -u student -- hannan/scripts/test >&2
        runuser -u student -- hannan/scripts/demo
    """

    output = engine.on_clean_debian(script, f"--volume={Path.cwd()}/hannan.git:/origin:z")

    assert "correlated equilibrium" in output


def test_it_builds_against_the_current_libraries_of_conda_forge():
    micromamba = shutil.which("micromamba") or pytest.skip("micromamba is not on the PATH")
    prefix = Path("env").absolute()
    call(micromamba, "create", "--yes", "-p", prefix, "-c", "conda-forge", *CONDA_PACKAGES.split())
    # It has no libcsv. The system's other headers must stay out of this compiler's sight.
    shutil.copy("/usr/include/csv.h", prefix / "include")
    for library in Path("/usr/lib").glob("*/libcsv.so*"):
        shutil.copy(library, prefix / "lib")
    cmake = (micromamba, "run", "-p", prefix, "cmake")

    call(*cmake, "-S", ROOT, "--preset", "package", "-B", "build", "--install-prefix", prefix)
    call(*cmake, "--build", "build", "--target", "install")

    assert is_the_main_jobs_result(call(prefix / "bin/hannan", *MAIN_JOB.split(), "--json"))
