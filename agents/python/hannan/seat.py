"""One agent in one match, and what becomes of its mistakes."""

from __future__ import annotations

import reprlib
from bdb import BdbQuit
from collections.abc import Callable

from hannan import schema
from hannan.agent import Agent, Result
from hannan.history import History, Layout, Row
from hannan.match import Match
from hannan.moves import InvalidMoveError, WireMove, read_move
from hannan.text import Log, printable

_LONGEST_REASON = 500


class Seat:
    """Calls the agent once for each round, however often a turn is repeated."""

    def __init__(self, setup: schema.Setup, make_agent: Callable[[], Agent], log: Log) -> None:
        self.match_id = setup.match
        self.layout = Layout(setup)
        self.round = 0
        self.move: WireMove | None = None
        self.resignation = ""

        self._log = log
        self.is_practice = setup.practice
        self._agent = Agent()
        try:
            self._agent = _make(make_agent)
        except Exception as error:
            self._resign_for(error)
        self._history = History(self.layout, self._agent.history_bytes)
        self._match = Match(setup, self._history)
        self._plain_actions = 0 if self._match.space else len(self._match.actions)

    def take_turn(self, number: int, outcome: Row | None, timed: bool) -> None:
        """Leaves the move for round `number` in `move`, or None if there is none to send."""
        if number <= self.round or self.resignation:
            return
        match = self._match
        if outcome:
            match.last = self._history.record(outcome)
        is_first = self.round == 0
        self.round = match.round = number
        self.move = move = None
        try:
            if is_first:
                self._agent.start(match)
            move = self._agent.act(match)
            is_plain = type(move) is int and 0 <= move < self._plain_actions
            self.move = move if is_plain else read_move(move, match)  # type: ignore[assignment]
        except InvalidMoveError as invalid:
            self._refuse(f"`act` returned {reprlib.repr(move)}: {invalid}", timed)
        except Exception as error:
            self._resign_for(error)

    def end(self, ending: schema.Ending, outcome: Row | None) -> Result:
        if outcome and outcome[0] >= self.round and not self.resignation:
            self._match.last = self._history.record(outcome)
        result = Result(
            match=self.match_id,
            seat=self._match.seat,
            rounds=ending.rounds,
            score=ending.score,
            external_regret=ending.external_regret,
            swap_regret=ending.swap_regret,
            missed_moves=ending.missed_moves,
            failure=printable(ending.failure),
            history=self._history if self.is_practice else None,
        )
        if self.round > 0 and not self.resignation:
            try:
                self._agent.finish(self._match, result)
            except Exception as error:
                self._log.error(f"match {self.match_id}: `finish` raised {self._show(error)}")
        return result

    def _refuse(self, reason: str, timed: bool) -> None:
        """A timed match goes on after a missing move. Any other fails, and should say why."""
        if timed:
            self._log.error(f"match {self.match_id}, round {self.round}: {reason}")
        else:
            self._resign(reason)

    def _resign_for(self, error: Exception) -> None:
        self._resign(self._show(error))

    def _resign(self, reason: str) -> None:
        self.resignation = printable(reason)[:_LONGEST_REASON]
        self._log.error(f"match {self.match_id}: the agent resigned: {self.resignation}")

    def _show(self, error: Exception) -> str:
        # Leaving a debugger ends the program.
        if isinstance(error, BdbQuit):
            raise error
        self._log.trace(error)
        return f"{type(error).__name__}: {error}"


def _make(make_agent: Callable[[], object]) -> Agent:
    made = make_agent()
    if not isinstance(made, Agent):
        raise TypeError(f"the function given to `play` returned {made!r:.60}, which is no agent")
    return made
