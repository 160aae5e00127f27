"""Times OpenSpiel's external-sampling CFR, in C++, or the correlated equilibrium of its jpsro."""

import sys
from importlib import import_module

import games
import numpy as np
import pyspiel
from timing import median_seconds, rate


def sampling_cfr(seconds, path):
    """An iteration is a round: each player in turn meets a draw from the other's strategy."""
    game = pyspiel.create_matrix_game(*games.read(path).tolist())
    solver = pyspiel.ExternalSamplingMCCFRSolver(pyspiel.convert_to_turn_based(game))

    def play(rounds):
        for _ in range(rounds):
            solver.run_iteration()

    return rate(play, seconds)


def correlated_equilibrium(_epsilon, limit, *paths):
    """Its linear program for the most welfare, which is quicker than its default, a quadratic."""
    solve = import_module("open_spiel.python.algorithms.jpsro").FLAG_TO_FUNC["mwce"]

    def prepare(payoffs):
        return lambda: solve(payoffs, [np.ones(size) for size in payoffs.shape[1:]])

    return median_seconds(prepare, limit, paths)


METHODS = {"sampling CFR": sampling_cfr, "jpsro": correlated_equilibrium}
print(METHODS[sys.argv[1]](*sys.argv[2:]))
