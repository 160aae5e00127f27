"""Times QuantEcon's fictitious play, or its Lemke-Howson."""

import sys

import games
import numpy as np
from quantecon.game_theory import FictitiousPlay, NormalFormGame, lemke_howson
from timing import median_seconds, rate


def as_game(payoffs):
    return NormalFormGame(np.moveaxis(payoffs, 0, -1))


def fictitious_play(seconds, path):
    dynamic = FictitiousPlay(as_game(games.read(path)))
    return rate(lambda rounds: dynamic.play(num_reps=rounds), seconds)


def nash_equilibrium(_epsilon, limit, *paths):
    def prepare(payoffs):
        game = as_game(payoffs)
        # Its manual suggests this cap on the steps from one pivot before the next is tried.
        return lambda: lemke_howson(game, capping=10)

    return median_seconds(prepare, limit, paths)


METHODS = {"fictitious play": fictitious_play, "Lemke-Howson": nash_equilibrium}
print(METHODS[sys.argv[1]](*sys.argv[2:]))
