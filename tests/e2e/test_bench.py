import json
import os
import subprocess
import sys
from pathlib import Path

from product import HANNAN, PATIENCE, ROOT

TARGETS = {f"N{number}" for number in range(1, 8)} | {f"L{number}" for number in range(1, 7)}


def bench(*arguments):
    paths = os.pathsep.join([str(ROOT / "tests/e2e"), *sys.path])
    return subprocess.run(
        [sys.executable, ROOT / "tests/bench/bench.py", "--smoke", *arguments],
        env={**os.environ, "PYTHONPATH": paths},
        capture_output=True,
        text=True,
        timeout=5 * PATIENCE,
        check=False,
    )


def test_our_side_of_every_target_is_measured():
    done = bench("--json", "figures.json")
    assert done.returncode == 0, done.stderr
    tables = json.loads(Path("figures.json").read_text())["tables"]
    rows = [row for table in tables for row in table["rows"] if row.get("target")]
    assert {row["work"].split(".")[0] for row in rows} == TARGETS
    for row in rows:
        assert len(row["hannan"]["values"]) == 1
        assert f"| {row['work']} |" in done.stdout


def test_the_chosen_rows_run_on_the_named_binary_whose_failure_is_reported():
    binary = Path("no-tournaments")
    binary.write_text(f'#!/bin/sh\n[ "$1" != tournament ] && exec "{HANNAN}" "$@"\n')
    binary.chmod(0o700)
    done = bench("L5", "--binary", binary)
    assert done.returncode == 1
    assert "| L5. A round robin of house agents | not measured |" in done.stdout
    assert "N7" not in done.stdout
