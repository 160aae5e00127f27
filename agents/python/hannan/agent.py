"""What an author writes, and what comes of it."""

from __future__ import annotations

from dataclasses import dataclass, field

from hannan.history import History
from hannan.match import Match
from hannan.moves import Move
from hannan.text import counted, rounded


class Agent:
    """One seat's behaviour in one match. Every match gets a new instance.

    All calls come from the thread that called `play`, one at a time. An exception in any of them
    shows its traceback and resigns this match only.
    """

    history_bytes: int = 16 << 20
    """The most memory that `match.history` may take."""

    def start(self, match: Match) -> None:
        """Called once, before the first move."""

    def act(self, match: Match) -> Move:
        """Returns the move for `match.round`. Called at most once a round, in order."""
        raise NotImplementedError(f"{type(self).__name__} needs a method `act(self, match)`")

    def finish(self, match: Match, result: Result) -> None:
        """Called when the match has ended, with its final round in `match.last`."""


@dataclass(frozen=True)
class Result:
    """The referee's account of one seat in one match."""

    match: int
    seat: int

    rounds: int
    """The rounds that were played."""

    score: float
    """The mean own payoff, with each missed move scored as the worst."""

    external_regret: float
    """The total gain from the best fixed action."""

    swap_regret: float
    """The total gain from the best substitute for each action."""

    missed_moves: int
    """Moves that the referee made, because the agent's were late, invalid or resigned."""

    failure: str
    """Why the match was cut short. Empty if it ran to its end."""

    history: History | None = field(default=None, repr=False, compare=False)
    """Kept for a practice match only, so that a long event takes little memory."""

    def __str__(self) -> str:
        missed = f", {counted(self.missed_moves, 'missed move')}" if self.missed_moves else ""
        return (
            f"score {rounded(self.score)} a round over {counted(self.rounds, 'round')}, "
            f"external regret {rounded(self.external_regret)}, "
            f"swap regret {rounded(self.swap_regret)}{missed}"
        )
