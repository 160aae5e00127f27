"""The time to a correlated equilibrium, beside solvers that are given the whole game."""

import math
import statistics

import games
from install import OPEN_SPIEL, QUANTECON, SCIPY
from measure import Probe, Reading, wall_seconds
from product import HANNAN, hannan_json
from tables import SECONDS, Comparison, Table

EPSILON = 1e-3
LIMIT = 10  # Seconds that a peer has for one game.

NOTE = """\
Medians over 20 random games, of which every other has a pure equilibrium; a slow peer gets only
the first few. Hannan's players each know only their own payoffs, and its time is that of play
until the referee certifies the gap. The peers are given the whole game. HiGHS finds any
distribution within the same gap, from a program that is built outside its time. jpsro finds an
exact one of the most welfare. Lemke-Howson is no learner: it finds one Nash equilibrium of two
players. The whole command adds the start of the program and the reading of the game.
"""


def learn(game):
    until = f"weighted-ce:{EPSILON}"
    return ["run", game, "-a", "swap", "--feedback", "mixed", "--until", until, "--in-process"]


def play_seconds(game):
    result = hannan_json(*learn(game))
    assert result["stop_reason"] == "reached", f"{game} reached no equilibrium"
    return result["seconds"]


def rows_for(setting, name, shape, target):
    def files():
        """Every other game has a pure equilibrium."""
        count = setting.pick(20, 1)
        return [games.write(shape, setting.seed + at, at % 2 == 1) for at in range(count)]

    def ours(seconds_of, once):
        return Probe("Hannan", lambda: statistics.median(map(seconds_of, files())), once=once)

    def theirs(peer, method, once=True):
        def take():
            seconds = peer.run(method, EPSILON, LIMIT, *files())
            return Reading(min(seconds, LIMIT), cut_short=math.isinf(seconds))

        return peer.probe(take, f", {method}", once=once)

    play = ours(play_seconds, once=False)
    whole = ours(lambda game: wall_seconds(HANNAN, *learn(game), "--json"), once=True)
    highs = theirs(SCIPY, "HiGHS", once=False)
    rows = [
        Comparison(f"L4. {name}", play, highs, target, unit=SECONDS),
        Comparison(f"L4. {name}", play, theirs(OPEN_SPIEL, "jpsro"), target, unit=SECONDS),
        Comparison(f"{name}, the whole command", whole, highs, unit=SECONDS),
    ]
    if len(shape) == 2:
        rows.append(Comparison(name, play, theirs(QUANTECON, "Lemke-Howson"), unit=SECONDS))
    return rows


def tables(setting):
    rows = rows_for(setting, "10x10", (10, 10), 5)
    if not setting.smoke:
        rows += rows_for(setting, "100x100", (100, 100), 50)
        rows += rows_for(setting, "Five players with five actions", (5,) * 5, 20)
    return [Table(f"Time to a correlated equilibrium within {EPSILON}", rows, note=NOTE)]
