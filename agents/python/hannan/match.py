"""All that an agent knows of one match."""

from __future__ import annotations

import math
from array import array
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Literal

from hannan import schema
from hannan.errors import Error
from hannan.history import History, Outcome

Feedback = Literal["actions", "mixed", "payoff"]

FEEDBACKS: dict[schema.Feedback, Feedback] = {
    schema.FEEDBACK_ACTIONS: "actions",
    schema.FEEDBACK_MIXED: "mixed",
    schema.FEEDBACK_PAYOFF: "payoff",
}


@dataclass(frozen=True)
class Player:
    name: str
    actions: tuple[str, ...]


@dataclass(frozen=True)
class Simplex:
    """The points with no negative coordinate, whose coordinates sum to 1."""


@dataclass(frozen=True)
class Box:
    """The points whose every coordinate lies between its `low` and its `high`."""

    low: tuple[float, ...]
    high: tuple[float, ...]


@dataclass(frozen=True)
class Ball:
    """The points within a Euclidean distance of a centre."""

    center: tuple[float, ...]
    radius: float


class Match:
    """One seat's view of a match. The same object is passed in every round."""

    id: int
    """The referee's number for the match."""

    seat: int
    """Which of `players` the agent is."""

    players: tuple[Player, ...]

    actions: tuple[str, ...]
    """The names of the own actions or, in a continuous game, coordinates."""

    feedback: Feedback

    rounds: int
    """The most rounds that will be played."""

    round: int
    """The round to move in, from 1."""

    last: Outcome | None
    """The round before, or None in round 1."""

    history: History

    payoff_range: tuple[float, float]
    """Bounds on the own payoff."""

    has_table: bool
    """Whether `payoffs` can be read."""

    space: Simplex | Box | Ball | None
    """The points that may be played in a continuous game. None in a finite one."""

    gradient_bound: float
    """In a continuous game, no gradient is longer than this."""

    seed: int
    """A 256-bit number that repeats when the run's seed does."""

    random: Random
    """A generator started from `seed`."""

    def __init__(self, setup: schema.Setup, history: History) -> None:
        self.id = setup.match
        self.seat = setup.player
        self.players = tuple(Player(player.name, tuple(player.actions)) for player in setup.players)
        self.actions = self.players[self.seat].actions
        self.feedback = _read_feedback(setup)
        self.rounds = setup.rounds
        self.round = 1
        self.last = None
        self.history = history
        self.payoff_range = (setup.payoff_range.low, setup.payoff_range.high)
        self.has_table = bool(setup.table)
        self.space = _read_space(setup.concave) if setup.HasField("concave") else None
        self.gradient_bound = setup.concave.gradient_bound
        self.seed = int.from_bytes(setup.seed, "little")
        self.random = Random(self.seed)
        self._table = array("d", setup.table[:])
        self._public_tables = array("d", setup.public_tables[:])

    @cached_property
    def payoffs(self) -> tuple[Any, ...]:
        """The own payoffs as `payoffs[mine][theirs]`, from any seat.

        With more players, the others' actions follow the own in the order of their seats.
        """
        if not self.has_table:
            instead = "payoff" if self.feedback == "payoff" else "gradient"
            raise AttributeError(f"this match shows no payoff table; use `match.last.{instead}`")
        return _nest(self._table, self._axes(), 0)

    @cached_property
    def public_payoffs(self) -> tuple[tuple[Any, ...], ...] | None:
        """In a public game, each player's payoffs by seat, indexed as `payoffs` is. Else None."""
        if not self._public_tables:
            return None
        size = len(self._public_tables) // len(self.players)
        starts = range(0, len(self._public_tables), size)
        return tuple(_nest(self._public_tables, self._axes(), start) for start in starts)

    @cached_property
    def action_indices(self) -> dict[str, int]:
        """The index of each own action, by name."""
        return {name: index for index, name in enumerate(self.actions)}

    def __repr__(self) -> str:
        return f"<Match {self.id}, seat {self.seat}, round {self.round} of {self.rounds}>"

    def _axes(self) -> list[tuple[int, int]]:
        """The length and stride of each index of a table, with the own action first."""
        counts = [len(player.actions) for player in self.players]
        axes = [(count, math.prod(counts[seat + 1 :])) for seat, count in enumerate(counts)]
        axes.insert(0, axes.pop(self.seat))
        return axes


def _nest(table: array[float], axes: list[tuple[int, int]], start: int) -> tuple[Any, ...]:
    (count, stride), *inner_axes = axes
    stop = start + count * stride
    if not inner_axes:
        return tuple(table[start:stop:stride])
    return tuple(_nest(table, inner_axes, offset) for offset in range(start, stop, stride))


def _read_feedback(setup: schema.Setup) -> Feedback:
    if setup.feedback not in FEEDBACKS:
        raise Error("a match has a kind of feedback that this package does not know; upgrade it")
    return FEEDBACKS[setup.feedback]


def _read_space(concave: schema.Concave) -> Simplex | Box | Ball:
    if concave.HasField("simplex"):
        return Simplex()
    if concave.HasField("box"):
        sides = concave.box.sides
        return Box(tuple(side.low for side in sides), tuple(side.high for side in sides))
    if concave.HasField("ball"):
        return Ball(tuple(concave.ball.center), concave.ball.radius)
    raise Error("a game has a kind of set that this package does not know; upgrade it")
