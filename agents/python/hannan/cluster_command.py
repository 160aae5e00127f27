"""The command `hannan-cluster`, which is installed with or without Dask."""

from __future__ import annotations

import argparse
import importlib.util
import sys

from hannan.errors import Error, exit_on_error


def main() -> None:
    options = vars(_parser().parse_args())
    with exit_on_error("hannan-cluster"):
        if not all(map(importlib.util.find_spec, ("cryptography", "distributed"))):
            raise Error('packages are missing: in the repository, run pip install ".[cluster]"')
        from hannan.cluster import sweep

        outcome = sweep(**options, on_progress=_show_progress)
        print(
            f"Wrote the results of {outcome['runs']:,} runs in {options['out']}. "
            f"To replay a row, for example:\n  {outcome['replay']}"
        )
        if outcome["failed"]:
            raise Error(f"{outcome['failed']:,} of the runs failed, and results.csv says why")


def _show_progress(done: int, total: int) -> None:
    rewrites = sys.stderr.isatty() and done < total
    print(f"{done:,} of {total:,} shards", end="\r" if rewrites else "\n", file=sys.stderr)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hannan-cluster",
        description="Play a sweep on a Dask scheduler's workers. The same command resumes.",
        argument_default=argparse.SUPPRESS,
    )
    add = parser.add_argument
    add("spec", metavar="FILE.toml", help="the games, agents, settings and seeds")
    add("--out", metavar="DIR", required=True, help="the folder for results, on this machine")
    add("--scheduler", metavar="ADDRESS", help="such as tcp://HOST:8786 (default: start one here)")
    add("--workers", metavar="N", type=int, help="for that local one (default: one for each core)")
    add("--shards", metavar="N", type=int, help="how many tasks (default: four for each thread)")
    add("--retries", metavar="N", type=int, help="for a shard whose program fails (default 3)")
    add("--binary", metavar="PATH", help="the hannan program (default: $HANNAN_BINARY, or hannan)")
    add("--worker-binary", metavar="PATH", help="the same, on the workers")
    return parser


if __name__ == "__main__":
    main()
