"""The peers, their versions, and their installation into a scratch folder."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import Probe, output_of
from product import BUILD

SOURCES = Path(__file__).resolve().with_name("peers")
SCRATCH = Path(os.environ.get("HANNAN_PEERS", BUILD / "peers")).resolve()
PYTHON = SCRATCH / "bin/python"

NUMERICS = ("numpy==2.4.6", "scipy==1.17.1")
ONE_CORE = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "NUMBA_NUM_THREADS": "1"}


class Peer:
    def probe(self, take, detail="", **options):
        return Probe(f"{self.name} {self.version}{detail}", take, peer=self, **options)


@dataclass(frozen=True)
class Crate(Peer):
    """Its version is pinned in its driver's Cargo.toml."""

    name: str
    version: str
    folder: str

    def install(self):
        build = ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", SCRATCH]
        native = {**os.environ, "RUSTFLAGS": "-C target-cpu=native"}
        subprocess.run(build, cwd=SOURCES / self.folder, env=native, check=True)

    def run(self, *arguments):
        return float(output_of(SCRATCH / f"release/{self.name}-driver", *arguments))


@dataclass(frozen=True)
class Package(Peer):
    """`needs` stands in for its own requirements, less those that nothing timed uses."""

    name: str
    version: str
    script: str
    needs: tuple = ()

    def install(self):
        receipt = SCRATCH / f"{self.name}.installed"
        wanted = " ".join([self.version, *NUMERICS, *self.needs])
        if receipt.exists() and receipt.read_text() == wanted:
            return
        if not PYTHON.exists():
            subprocess.run([sys.executable, "-m", "venv", SCRATCH], check=True)
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--no-warn-conflicts", *NUMERICS, *self.needs], check=True)
        subprocess.run([*pip, "--no-deps", f"{self.name}=={self.version}"], check=True)
        receipt.write_text(wanted)

    def run(self, *arguments):
        """The number that its script prints last. Assertions are off."""
        environment = {**os.environ, **ONE_CORE, "PYTHONPATH": str(SOURCES.parent)}
        output = output_of(PYTHON, "-O", SOURCES / self.script, *arguments, env=environment)
        return float(output.split()[-1])


LITTLE_SORRY = Crate("little-sorry", "5.0.0", "little_sorry")
NOREGRET = Package("noregret", "0.0.0.dev3", "noregret_peer.py", ("ordered-set",))
SCIPY = Package("scipy", "1.17.1", "highs_peer.py")
QUANTECON = Package(
    "quantecon", "0.11.4", "quantecon_peer.py", ("numba==0.68.1", "requests", "sympy")
)
OPEN_SPIEL = Package(
    "open-spiel",
    "2.0.2",
    "open_spiel_peer.py",
    (
        "absl-py",
        "attrs",
        "cvxpy==1.10.0",
        "ecos==2.0.14",
        "matplotlib",
        "ml-collections",
        "networkx",
    ),
)
AXELROD = Package("axelrod", "4.14.0", "axelrod_peer.py", ("dask[dataframe]", "matplotlib", "tqdm"))
AGT = Package(
    "agt-server", "1.10.12", "agt_peer.py", ("matplotlib", "pandas", "setuptools<80", "tqdm")
)
DM_ENV_RPC = Package(
    "dm-env-rpc",
    "1.1.7",
    "dm_env_rpc_peer.py",
    ("dm-env", "googleapis-common-protos", "grpcio==1.86.1", "immutabledict"),
)


def install_for(probes):
    """The probes of a peer that cannot be installed are left unmeasured."""
    for peer in dict.fromkeys(probe.peer for probe in probes if probe.peer):
        print(f"Preparing {peer.name} {peer.version}", file=sys.stderr, flush=True)
        try:
            peer.install()
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"{peer.name} is not measured: {error}", file=sys.stderr)
            for probe in probes:
                if probe.peer is peer:
                    probe.failure = "it could not be installed"
