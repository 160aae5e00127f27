"""Times the Axelrod library on the classic strategies, and prints its rounds per second.

Each match is played, and none is taken from its cache of deterministic results. Nothing is stored.
"""

import itertools
import sys
import time
from importlib import import_module
from unittest.mock import MagicMock

# Only strategies that are not timed use PyTorch, which is a download of gigabytes.
torch = MagicMock(Tensor=MagicMock, Module=object, load=lambda *_, **__: {})
sys.modules["torch"] = sys.modules["torch.nn"] = torch.nn = torch
axelrod = import_module("axelrod")

STRATEGIES = [
    axelrod.TitForTat,
    axelrod.TitFor2Tats,
    axelrod.Grudger,
    axelrod.WinStayLoseShift,
    axelrod.Cooperator,
    axelrod.Defector,
]
ROUNDS = 200

pairs = list(itertools.permutations(STRATEGIES, 2)) * 15
began = time.perf_counter()
for first, second in pairs:
    match = axelrod.Match((first(), second()), turns=ROUNDS)
    match.play()
    match.final_score_per_turn()
print(len(pairs) * ROUNDS / (time.perf_counter() - began))
