"""The closed rounds of a match, as one seat saw them."""

from __future__ import annotations

import itertools
import struct
from collections.abc import Iterator, Sequence
from typing import Any, overload

from hannan import schema

Row = tuple[Any, ...]
"""An outcome laid flat: round, substituted, payoff, then actions, points and gradient."""

_FIXED_COLUMNS = 3


class Layout:
    """How many numbers of each kind a seat's outcomes have, and where they lie in a row."""

    def __init__(self, setup: schema.Setup) -> None:
        counts = [len(player.actions) for player in setup.players]
        self.mixed = setup.feedback == schema.FEEDBACK_MIXED
        self.bandit = setup.feedback == schema.FEEDBACK_PAYOFF
        self.action_count = 0 if self.mixed else 1 if self.bandit else len(counts)
        self.point_count = sum(counts) if self.mixed else 0
        self.gradient_count = counts[setup.player] if setup.gradients else 0

        self.own_action = _FIXED_COLUMNS + (0 if self.bandit else setup.player)
        self.actions = slice(_FIXED_COLUMNS, _FIXED_COLUMNS + self.action_count)
        edges = list(itertools.accumulate(counts, initial=_FIXED_COLUMNS))
        self.points = [slice(start, stop) for start, stop in zip(edges, edges[1:])]
        self.gradient = slice(self.actions.stop + self.point_count, None)
        doubles = self.point_count + self.gradient_count
        self.packing = struct.Struct(f"=Q?d{self.action_count}I{doubles}d")


class Outcome:
    """A closed round. What the match's feedback does not show raises an AttributeError."""

    __slots__ = ("_layout", "_row")

    def __init__(self, layout: Layout, row: Row) -> None:
        self._layout = layout
        self._row = row

    @property
    def round(self) -> int:
        """The round's number, from 1."""
        number: int = self._row[0]
        return number

    @property
    def substituted(self) -> bool:
        """Whether the own move came from the referee or an earlier process, and not from `act`."""
        flag: bool = self._row[1]
        return flag

    @property
    def payoff(self) -> float:
        """The own payoff."""
        payoff: float = self._row[2]
        return payoff

    @property
    def action(self) -> int:
        """The index of the own action."""
        if self._layout.mixed:
            raise AttributeError("`mixed` feedback shows no actions; use `strategies`")
        action: int = self._row[self._layout.own_action]
        return action

    @property
    def actions(self) -> tuple[int, ...]:
        """The index of each player's action, by seat."""
        layout = self._layout
        if layout.mixed:
            raise AttributeError("`mixed` feedback shows no actions; use `strategies`")
        if layout.bandit:
            raise AttributeError("`payoff` feedback shows only the own `action` and `payoff`")
        return self._row[layout.actions]

    @property
    def strategies(self) -> tuple[tuple[float, ...], ...]:
        """Each player's mixed strategy or, in a continuous game, point, by seat."""
        if not self._layout.mixed:
            raise AttributeError(
                "only `mixed` feedback shows strategies; use `action` or `actions`"
            )
        return tuple(self._row[columns] for columns in self._layout.points)

    @property
    def gradient(self) -> tuple[float, ...]:
        """The gradient of the own payoff: in a finite game, what each action would have paid."""
        if self._layout.bandit:
            raise AttributeError("`payoff` feedback shows only the own `action` and `payoff`")
        return self._row[self._layout.gradient]

    would_have_paid = gradient

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self._row == other._row

    def __hash__(self) -> int:
        return hash(self._row)

    def __repr__(self) -> str:
        names = ("round", "action", "actions", "strategies", "payoff", "gradient", "substituted")
        shown = (f"{name}={getattr(self, name)}" for name in names if hasattr(self, name))
        return f"Outcome({', '.join(shown)})"


class History(Sequence[Outcome]):
    """The outcomes that the agent has seen, oldest first. It can be indexed and sliced.

    Outcomes are packed, and the older half is forgotten whenever they outgrow `most_bytes`. Lengths
    and indices stay true, and reading a forgotten outcome raises a LookupError.
    """

    def __init__(self, layout: Layout, most_bytes: int) -> None:
        self._layout = layout
        self._packing = layout.packing
        self._most_bytes = most_bytes
        self._rows = bytearray()
        self._forgotten = 0

    def record(self, row: Row) -> Outcome:
        self._rows += self._packing.pack(*row)
        if len(self._rows) > self._most_bytes:
            older_half = (len(self) - self._forgotten) // 2
            del self._rows[: older_half * self._packing.size]
            self._forgotten += older_half
        return Outcome(self._layout, row)

    def __len__(self) -> int:
        return self._forgotten + len(self._rows) // self._packing.size

    @overload
    def __getitem__(self, index: int) -> Outcome: ...

    @overload
    def __getitem__(self, index: slice) -> list[Outcome]: ...

    def __getitem__(self, index: int | slice) -> Outcome | list[Outcome]:
        positions = range(len(self))
        if isinstance(index, slice):
            return [self._unpack(position) for position in positions[index]]
        if not -len(positions) <= index < len(positions):
            raise IndexError(f"history[{index}] does not exist, as its length is {len(positions)}")
        return self._unpack(positions[index])

    def __iter__(self) -> Iterator[Outcome]:
        self._require_kept(0)
        # A copy, since rows cannot be added while an iterator reads them.
        for row in self._packing.iter_unpack(bytes(self._rows)):
            yield Outcome(self._layout, row)

    def __repr__(self) -> str:
        return f"<History of length {len(self)}>"

    def _require_kept(self, position: int) -> None:
        if position < self._forgotten:
            raise LookupError(
                f"history[{position}] has been forgotten; keep running totals in the agent, "
                "or raise its `history_bytes`"
            )

    def _unpack(self, position: int) -> Outcome:
        self._require_kept(position)
        offset = (position - self._forgotten) * self._packing.size
        return Outcome(self._layout, self._packing.unpack_from(self._rows, offset))
