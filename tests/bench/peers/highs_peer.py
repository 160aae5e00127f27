"""Times SciPy's HiGHS on finding any distribution within epsilon of correlated equilibrium."""

import itertools
import sys

import numpy as np
from scipy import optimize, sparse
from timing import median_seconds


def swap_gains(payoffs):
    """A row for each player and pair of actions: the gain from that swap at each profile."""
    profiles = np.arange(payoffs[0].size).reshape(payoffs[0].shape)
    gains, columns = [], []
    for player, own in enumerate(payoffs):
        by_action = np.moveaxis(own, player, 0)
        places = np.moveaxis(profiles, player, 0)
        for told, taken in itertools.permutations(range(len(by_action)), 2):
            gains.append((by_action[taken] - by_action[told]).ravel())
            columns.append(places[told].ravel())
    starts = np.cumsum([0, *map(len, gains)])
    return sparse.csr_array((np.concatenate(gains), np.concatenate(columns), starts))


def prepare(payoffs):
    """The program is built outside the time, and has no objective. Presolving only slows it."""
    gains = swap_gains(payoffs)
    swaps, profiles = gains.shape
    rows = sparse.vstack([gains, np.ones((1, profiles))], format="csc")
    limits = optimize.LinearConstraint(rows, [-np.inf] * swaps + [1], [epsilon] * swaps + [1])

    def solve():
        result = optimize.milp(np.zeros(profiles), constraints=limits, options={"presolve": False})
        if not result.success:
            raise RuntimeError(result.message)

    return solve


epsilon = float(sys.argv[2])
print(median_seconds(prepare, sys.argv[3], sys.argv[4:]))
