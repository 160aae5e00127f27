"""One experiment as data, for a notebook."""

from __future__ import annotations

import csv
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from hannan.binary import AnyPath, call_for_json, find_binary
from hannan.errors import InputError

_READERS: dict[str, Callable[[str], Any]] = {
    "round": int,
    "player": int,
    "action": int,
    "strategy": lambda cell: [float(number) for number in cell.split()],
    "payoff": float,
}


@dataclass(frozen=True)
class Experiment:
    """What `run` gives.

    Attributes:
        result: All that `hannan run --json` prints, such as `result["ce_gap"]`.
        history: The columns of `hannan run --history`, as `pandas.DataFrame` takes them.
    """

    result: dict[str, Any]
    history: dict[str, list[Any]] = field(repr=False)


def run(
    game: AnyPath,
    agents: str | Sequence[str],
    *,
    history: bool = True,
    binary: AnyPath | None = None,
    **options: object,
) -> Experiment:
    """Plays one match with `hannan run`, in one process unless an agent is a `cmd:COMMAND`.

    Args:
        game: A catalog entry or a file.
        agents: One for each seat, or one for all.
        history: Whether to keep every round. A million rounds take about 200 MB.
        binary: The `hannan` program, if it is neither in HANNAN_BINARY nor on the PATH.
        options: Those of `hannan run`, such as `rounds=1e5`, `seed=3` or `payoff_noise=0.1`.

    Raises:
        InputError: The game, an agent or an option is wrong.
        Error: The program is missing, or the match failed.
    """
    seats = [agents] if isinstance(agents, str) else list(agents)
    _check_agents(seats)
    if not isinstance(history, bool):
        raise InputError("history is True or False; the rounds come back as data, not in a file")
    in_process = not any(agent.startswith("cmd:") for agent in seats)
    arguments = _as_arguments({"agent": seats, "in_process": in_process, **options})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "history.csv")
        if history:
            arguments.append(f"--history={path}")
        result = call_for_json(find_binary(binary), "run", game, *arguments)
        return Experiment(result, _read_history(path) if history else {})


def _check_agents(agents: Sequence[object]) -> None:
    if not all(isinstance(agent, str) for agent in agents):
        raise InputError("an agent is a name from `hannan list`, or your own 'cmd:python FILE.py'")
    if "remote" in agents:
        raise InputError("a remote agent needs its join string; use `hannan run` in a terminal")


def _as_arguments(options: dict[str, object]) -> list[str]:
    arguments = []
    for name, given in options.items():
        option = "--" + name.replace("_", "-")
        for value in given if isinstance(given, (list, tuple)) else [given]:
            if value is True:
                arguments.append(option)
            elif value is not None and value is not False:
                arguments.append(f"{option}={value}")
    return arguments


def _read_history(path: Path) -> dict[str, list[Any]]:
    with path.open(newline="") as file:
        rows = csv.reader(file)
        columns: dict[str, list[Any]] = {name: [] for name in next(rows)}
        for row in rows:
            for (name, column), cell in zip(columns.items(), row):
                column.append(_READERS[name](cell))
    return columns
