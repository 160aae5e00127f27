"""Turns the referee's batches into answers. It knows nothing of connections, and outlives them."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from hannan import schema
from hannan.agent import Agent, Result
from hannan.errors import Error
from hannan.history import Row
from hannan.moves import WireMove
from hannan.seat import Seat
from hannan.text import Log


class Responder:
    def __init__(self, make_agent: Callable[[], Agent], log: Log) -> None:
        self.session = 0
        self.results: list[Result] = []
        self.practice_result: Result | None = None
        self._make_agent = make_agent
        self._log = log
        self._seats: dict[int, Seat] = {}

    def answer(self, batch: schema.PlayResponse) -> schema.PlayRequest:
        answer = schema.PlayRequest(batch=batch.batch)
        if batch.HasField("welcome") and batch.welcome.session != self.session:
            self.session = batch.welcome.session
            self._seats.clear()
        for setup in batch.setups:
            self._set_up(setup)
        self._take_turns(batch.turns, batch.HasField("clock"), answer)
        for ending in batch.endings:
            self._end(ending)
        for notice in batch.notices:
            self._log.warn(notice)
        return answer

    def _set_up(self, setup: schema.Setup) -> None:
        held = self._seats.get(setup.seat)
        if not held or held.match_id != setup.match:
            self._seats[setup.seat] = Seat(setup, self._make_agent, self._log)

    def _take_turns(self, turns: schema.Turns, timed: bool, answer: schema.PlayRequest) -> None:
        indices, rounds, moves = [], [], []
        for index, number, seat, outcome in self._read(turns):
            seat.take_turn(number, outcome, timed)
            if seat.move is not None:
                indices.append(index)
                rounds.append(number)
                moves.append(seat.move)
            elif seat.resignation:
                answer.resigned_seats.append(index)
                answer.resign_reason = seat.resignation
        _write_moves(indices, rounds, moves, answer.moves)

    def _read(self, turns: schema.Turns) -> Iterator[tuple[int, int, Seat, Row | None]]:
        """Each turn's seat number, round, seat and outcome."""
        # Slicing copies a whole array at once, which is much faster than reading it piecemeal.
        payoffs, actions = turns.payoffs[:], turns.actions[:]
        points, gradients = turns.points[:], turns.gradients[:]
        substituted = set(turns.substituted[:])
        payoff = action = point = gradient = 0

        for position, (index, number) in enumerate(zip(turns.seats[:], turns.rounds[:])):
            seat = self._seats.get(index)
            if seat is None:
                raise Error(f"the referee sent a turn for seat {index}, which has had no set-up")
            if number == 1:
                yield index, number, seat, None
                continue
            layout = seat.layout
            outcome = (
                number - 1,
                # A restarted process sees a round that its predecessor played.
                position in substituted or seat.round != number - 1,
                payoffs[payoff],
                *actions[action : (action := action + layout.action_count)],
                *points[point : (point := point + layout.point_count)],
                *gradients[gradient : (gradient := gradient + layout.gradient_count)],
            )
            payoff += 1
            yield index, number, seat, outcome

    def _end(self, ending: schema.Ending) -> None:
        if ending.seat not in self._seats:
            return
        outcome = next((row for *_, row in self._read(ending.last_turn)), None)
        seat = self._seats.pop(ending.seat)
        result = seat.end(ending, outcome)
        self.results.append(result)
        if seat.is_practice:
            self.practice_result = result
        elif result.failure:
            self._log.warn(f"match {result.match} was cut short: {result.failure}")
        else:
            self._log.info(f"match {result.match}: {result}")


def _write_moves(
    seats: list[int], rounds: list[int], moves: list[WireMove], message: schema.Moves
) -> None:
    message.seats.extend(seats)
    message.rounds.extend(rounds)
    actions = [move for move in moves if isinstance(move, int)]
    if len(actions) == len(moves):
        message.actions.extend(actions)
        return
    points = [[] if isinstance(move, int) else move for move in moves]
    message.actions.extend([move if isinstance(move, int) else 0 for move in moves])
    message.point_sizes.extend([len(point) for point in points])
    message.points.extend([number for point in points for number in point])
