"""Times Hannan beside its peers, and prints Markdown tables. docs/performance.md has the method."""

import argparse
import contextlib
import json
import os
import platform
import re
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

# Each is a module whose `tables` lists its cases.
PARTS = ["network", "learning", "equilibrium", "parallel", "survey"]


def read_options():
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    add = parser.add_argument
    add("cases", nargs="*", help="run only the rows that have these words, such as N3 or sweep")
    add("--list", action="store_true", help="name the rows, and run nothing")
    add("--repeats", type=int, default=3, help="readings of each figure (default 3)")
    add("--seed", type=int, default=1, help="draws the games (default 1)")
    add("--binary", type=Path, help="time this hannan, such as a portable build")
    add("--json", type=Path, metavar="FILE", help="also write every reading here")
    add("--smoke", action="store_true", help="only see that Hannan's side runs")
    given = parser.parse_args()
    if given.repeats < 1 or given.seed < 0:
        parser.error("--repeats counts from 1, and --seed from 0")
    if given.binary and not (given.binary.is_file() and os.access(given.binary, os.X_OK)):
        parser.error(f"--binary: {given.binary} is not a program")
    return given


def label(part, table, row):
    return f"{part}: {table.title}: {row.work}"


def choose(setting, cases):
    """The tables, cut down to the rows that the cases name, and those rows' labels."""
    chosen, labels = [], []
    for part in PARTS:
        for table in import_module(part).tables(setting):
            table.rows = [
                row
                for row in table.rows
                if any(case.lower() in label(part, table, row).lower() for case in cases or [""])
            ]
            labels += [label(part, table, row) for row in table.rows]
            chosen += [table] if table.rows else []
    return chosen, labels


def describe_machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}"


def report(tables, given):
    method = {"machine": describe_machine(), "seed": given.seed, "repeats": given.repeats}
    print("{machine}. Seed {seed}.".format(**method))
    print("A figure with ± is a median, with half the range. Any other was read once.\n")
    for table in tables:
        print(table.markdown())
    if given.json:
        results = {**method, "tables": [table.json() for table in tables]}
        given.json.write_text(json.dumps(results, indent=1) + "\n")


def main():
    given = read_options()
    if given.binary:
        os.environ["HANNAN_BINARY"] = str(given.binary.resolve())
    # Only now, because they fix the binary as they are imported.
    from install import install_for
    from measure import Setting, take_turns

    tables, labels = choose(Setting(given.seed, given.smoke), given.cases)
    if not labels:
        sys.exit("No row has those words. --list names the rows.")
    if given.list:
        print("\n".join(dict.fromkeys(labels)))
        return

    rows = [row for table in tables for row in table.rows]
    probes = list(dict.fromkeys(probe for row in rows for probe in row.probes))
    ours = [probe for probe in probes if not probe.peer]
    if given.smoke:
        probes, given.repeats = ours, 1
    install_for(probes)
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        take_turns(probes, given.repeats)
    print(f"Measured in {time.perf_counter() - began:.0f} s", file=sys.stderr)
    report(tables, given)
    if any(probe.failure for probe in ours):
        sys.exit("Some of Hannan's own cases failed; their errors are above.")


if __name__ == "__main__":
    main()
