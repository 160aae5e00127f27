"""Times two of noregret's learners in mixed self-play, keeping no history."""

import functools
import sys

import games
from noregret.regret_minimizers import BlumMansour, MultiplicativeWeightsUpdate, RegretMatching
from timing import rate

LEARNERS = {
    "Hedge": functools.partial(MultiplicativeWeightsUpdate, learning_rate=0.1),
    "Blum-Mansour": functools.partial(
        BlumMansour,
        regret_minimizer_factory=functools.partial(RegretMatching, is_time_symmetric=True),
    ),
}

method, seconds, path = sys.argv[1:]
row_payoffs, column_payoffs = games.read(path)
row, column = (LEARNERS[method](size, is_time_symmetric=True) for size in row_payoffs.shape)


def play(rounds):
    for _ in range(rounds):
        row_strategy, column_strategy = row.next_strategy(), column.next_strategy()
        row.observe_utility(row_payoffs @ column_strategy)
        column.observe_utility(row_strategy @ column_payoffs)


print(rate(play, seconds))
