"""Asking for a match against house agents."""

from __future__ import annotations

from dataclasses import dataclass

from hannan import schema
from hannan.errors import InputError
from hannan.match import FEEDBACKS, Feedback
from hannan.text import printable


@dataclass(frozen=True)
class Practice:
    """An untimed match against a house agent. What is left out takes the referee's default."""

    game: str = ""
    opponent: str = ""
    rounds: int | None = None
    seat: int = 0
    feedback: Feedback | None = None
    seed: int = 0

    def to_wire(self) -> schema.Practice:
        message = schema.Practice(
            game=printable(self.game),
            opponent=printable(self.opponent),
            player=_count("seat", self.seat, 0, 2**32 - 1),
            seed=_count("seed", self.seed, 0, 2**64 - 1),
        )
        if self.rounds is not None:
            message.rounds = _count("rounds", self.rounds, 1, 2**64 - 1)
        if self.feedback is not None:
            message.feedback = _feedback_number(self.feedback)
        return message


def _count(name: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most or value != int(value):
        raise InputError(f"{name} must be a whole number from {least} to {most:,}, not {value}")
    return int(value)


def _feedback_number(name: str) -> schema.Feedback:
    for number, known in FEEDBACKS.items():
        if known == name.lower():
            return number
    raise InputError(f"unknown feedback {name!r}; choose actions, mixed or payoff")
