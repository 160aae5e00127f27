"""From what `act` returns to what the referee takes."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Mapping, Set
from typing import Any, SupportsFloat, SupportsIndex, Union

from hannan.match import Match
from hannan.text import counted, listed

Move = Union[SupportsIndex, str, SupportsFloat, Iterable[float], Mapping[str, float]]
"""An action's index or name, a mixed strategy, or a point of a continuous game."""

WireMove = Union[int, list[float]]

# The referee's own tolerance: enough for single-precision arithmetic.
_STRATEGY_TOLERANCE = 1e-6


class InvalidMoveError(Exception):
    """Says why what `act` returned is no move."""


def read_move(move: Any, match: Match) -> WireMove:
    """Where the match takes an action, a mixed strategy is sampled with `match.random`."""
    if move is None:
        raise InvalidMoveError("does every path through `act` end in `return`?")
    if match.space is not None:
        return _read_numbers(move if _is_collection(move) else [move], match, "coordinate")
    if not _is_collection(move):
        return _read_action(move, match)

    strategy = _read_numbers(move, match, "action")
    if min(strategy) < -_STRATEGY_TOLERANCE or abs(sum(strategy) - 1) > _STRATEGY_TOLERANCE:
        raise InvalidMoveError("a strategy's probabilities must be from 0 to 1, and sum to 1")
    if match.feedback == "mixed":
        return strategy
    return match.random.choices(range(len(strategy)), strategy)[0]


def _is_collection(move: object) -> bool:
    # An array of no dimensions claims to be iterable, and is one number.
    is_single = isinstance(move, (str, bytes)) or getattr(move, "ndim", None) == 0
    return not is_single and isinstance(move, Iterable)


def _read_action(move: Any, match: Match) -> int:
    if isinstance(move, str):
        return _find_name(move, match)
    # True could as well mean the first action, "cooperate", as action 1.
    if isinstance(move, bool):
        raise InvalidMoveError(f"a truth value is not an action; {_choices(match)}")
    try:
        action = operator.index(move)
    except TypeError:
        raise InvalidMoveError(f"an action is an int or a name; {_choices(match)}") from None
    if not 0 <= action < len(match.actions):
        raise InvalidMoveError(f"there is no such action; {_choices(match)}")
    return action


def _find_name(name: str, match: Match) -> int:
    if name in match.action_indices:
        return match.action_indices[name]
    for action, known in enumerate(match.actions):
        if known.lower() == name.lower():
            return action
    raise InvalidMoveError(f"no action is named {name!r:.60}; {_choices(match)}")


def _read_numbers(move: Any, match: Match, noun: str) -> list[float]:
    """A finite number for each own action or coordinate. A mapping's missing ones are 0."""
    size = len(match.actions)
    if isinstance(move, Mapping):
        by_action = {_read_action(key, match): number for key, number in move.items()}
        move = [by_action.get(action, 0) for action in range(size)]
    if isinstance(move, Set):
        raise InvalidMoveError("a set has no order; return a list")

    # An array's own conversion is many times faster than reading it an element at a time.
    numbers = move.tolist() if hasattr(move, "tolist") else list(move)
    if len(numbers) != size:
        raise InvalidMoveError(
            f"it has {counted(len(numbers), 'number')} for {counted(size, noun)} "
            f"({listed(match.actions)})"
        )
    try:
        if all(map(math.isfinite, numbers)):
            return list(map(float, numbers))
    except (TypeError, OverflowError):
        pass
    raise InvalidMoveError(f"each {noun} needs one finite number")


def _choices(match: Match) -> str:
    return f"choose 0-{len(match.actions) - 1} ({listed(match.actions)})"
