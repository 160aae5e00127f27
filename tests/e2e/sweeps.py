"""Specs for sweeps, and their output as data."""

from pathlib import Path

import pytest
from product import hannan, read_csv

TABLES = ("results.csv", "summary.csv", "cells.csv", "manifest.csv")

DILEMMA = ',cooperate,defect\ncooperate,"3,3","0,5"\ndefect,"5,0","1,1"\n'

# 4 games x 3 line-ups x 2 trembles x 21 seeds, which fill no whole number of shards or lanes.
VARIED = """
games = ["../games/dilemma.csv", "random:actions={actions},seed=1", "random:seed={seed}"]
agents = [["rm+"], ["hedge:eta={eta}", "swap"]]
rounds = 300
seeds = 21
tremble = [0, 0.1]
payoff_noise = 0.25

[grid]
actions = [3, 5]
eta = [0.1, 1]
"""
VARIED_RUNS = 504


def write_spec(text=VARIED):
    """The spec is in a folder of its own, beside one with a game."""
    for path, content in (("games/dilemma.csv", DILEMMA), ("specs/sweep.toml", text)):
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(content)
    return "specs/sweep.toml"


def sweep(spec, out="out", *options, exit_code=0):
    return hannan("sweep", spec, "--out", out, *options, exit_code=exit_code)


def tables(folder):
    return {name: Path(folder, name).read_bytes() for name in TABLES}


def rows(name, folder="out"):
    return read_csv(Path(folder, name))


@pytest.fixture
def spec():
    return write_spec()


@pytest.fixture
def whole(spec):
    """The tables of that spec, played in one go on one thread."""
    sweep(spec, "whole", "--threads", 1)
    return tables("whole")
