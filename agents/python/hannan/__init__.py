"""Write an agent for Hannan, a referee for repeated games.

Subclass `Agent`, give it an `act` method, and hand the class to `play`. For experiments
there is `run`, and `hannan.cluster.sweep`.
"""

from hannan.agent import Agent, Result
from hannan.errors import Error, InputError
from hannan.experiment import Experiment, run
from hannan.history import History, Outcome
from hannan.match import Ball, Box, Match, Player, Simplex
from hannan.moves import Move
from hannan.practice import Practice
from hannan.program import play

__all__ = [
    "Agent",
    "Ball",
    "Box",
    "Error",
    "Experiment",
    "History",
    "InputError",
    "Match",
    "Move",
    "Outcome",
    "Player",
    "Practice",
    "Result",
    "Simplex",
    "play",
    "run",
]
