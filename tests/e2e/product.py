"""Runs the built binary as a user would."""

import csv
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HANNAN_BUILD", ROOT / "build"))
HANNAN = os.environ.get("HANNAN_BINARY", str(BUILD / "hannan"))

# Only a hung test ever waits this long.
PATIENCE = 120


def hannan(*arguments, exit_code=0):
    """Runs a command to its end, and checks its exit code."""
    command = [HANNAN, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert done.returncode == exit_code, done.stderr
    return done


def hannan_json(*arguments):
    return json.loads(hannan(*arguments, "--json").stdout)


def refusal(*arguments):
    """The message with which a command refuses bad input."""
    done = hannan(*arguments, exit_code=2)
    assert done.stdout == ""
    return done.stderr


def read_csv(path, encoding="utf-8"):
    """Each row by its column names."""
    with Path(path).open(encoding=encoding, newline="") as file:
        return list(csv.DictReader(file))


def history_of(*arguments):
    """The bytes of the history that `hannan run` writes."""
    hannan("run", *arguments, "--history", "h.csv")
    return Path("h.csv").read_bytes()
