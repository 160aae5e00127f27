import os
import subprocess
import sys

from product import PATIENCE, ROOT


def test_every_case_of_the_benchmark_runs():
    done = subprocess.run(
        [sys.executable, ROOT / "tests/bench/bench.py", "--smoke"],
        env={**os.environ, "PYTHONPATH": str(ROOT / "tests/e2e")},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert "256 matches, two Python agents" in done.stdout
    assert "1e3 rounds" in done.stdout
