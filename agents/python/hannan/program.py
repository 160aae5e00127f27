"""What makes an agent a program: its options, its report and its exit code."""

from __future__ import annotations

import argparse
import dataclasses
import os
import sys
from collections.abc import Callable
from pathlib import Path

from hannan.agent import Agent, Result
from hannan.client import Client
from hannan.errors import Error, InputError, exit_on_error
from hannan.join import Join
from hannan.practice import Practice
from hannan.responder import Responder
from hannan.text import Log

_LONGEST_WAIT = 1e6


@dataclasses.dataclass
class _Options:
    join: str | None
    practice: Practice | None
    host: str
    wait: float
    quiet: bool


def play(
    make_agent: Callable[[], Agent],
    join: str | None = None,
    *,
    practice: Practice | bool = False,
    host: str = "",
    wait: float = 10,
    quiet: bool = False,
) -> list[Result]:
    """Plays every seat that the referee gives, each by a new agent, until nothing is left to play.

    A script that passes no `join` is a program: its command line overrides the arguments here, and
    an error ends it with a message. Otherwise, as in a notebook, an error is raised.

    Args:
        make_agent: A subclass of `Agent`, or anything else that returns an agent when called.
        join: The join string. By default it comes from the command line or HANNAN_JOIN.
        practice: Asks for one match against a house agent, and returns when it ends.
        host: HOST or HOST:PORT, in place of the join string's address.
        wait: For how many seconds to try a referee that has not yet answered.
        quiet: Logs only the agent's own errors.

    Returns:
        A result for each seat, in the order in which their matches ended.

    Raises:
        Error: The referee could not be reached or refused the agent, or practice was cut short.
    """
    _check_maker(make_agent)
    asked = Practice() if practice is True else practice or None
    options = _Options(join, asked, host, wait, quiet)

    # Unheeded, this would enter a real event with an agent that was meant to be tried out.
    if join is not None and not asked and "--practice" in sys.argv[1:]:
        raise InputError(
            "--practice is not read when the join string is in the code; "
            "write play(Mine), and give the join string on the command line"
        )
    # A notebook's command line is its kernel's, and its main module has no file.
    if join is not None or not hasattr(sys.modules["__main__"], "__file__"):
        return _play(make_agent, options, print_score=not quiet)
    with exit_on_error(Path(sys.argv[0]).name):
        return _play(make_agent, _read_command_line(options), print_score=True)


def _check_maker(make_agent: object) -> None:
    if not callable(make_agent) or isinstance(make_agent, Agent):
        raise TypeError(
            "`play` makes an agent for each match, so write play(Mine), not play(Mine())"
        )
    if isinstance(make_agent, type) and not issubclass(make_agent, Agent):
        raise TypeError(f"an agent's class begins `class {make_agent.__name__}(hannan.Agent):`")


def _play(make_agent: Callable[[], Agent], options: _Options, print_score: bool) -> list[Result]:
    text = options.join or os.environ.get("HANNAN_JOIN")
    if not text:
        raise InputError(
            "a join string is needed, also for practice: ask the organiser for yours, "
            "and give it as an argument or in HANNAN_JOIN"
        )
    if not 0 <= options.wait <= _LONGEST_WAIT:
        raise InputError(f"the wait must be from 0 to {_LONGEST_WAIT:,.0f} seconds")
    join = Join.parse(text, options.host)
    practice = options.practice.to_wire() if options.practice else None

    log = Log(options.quiet)
    responder = Responder(make_agent, log)
    Client(join, practice, responder, log).play(options.wait)

    practised = responder.practice_result
    if practised and practised.failure:
        raise Error(f"the practice match was cut short: {practised.failure}")
    if practised and print_score:
        print(f"Practice: {practised}")
    return responder.results


def _read_command_line(defaults: _Options) -> _Options:
    given = vars(_parser().parse_args())
    names = [field.name for field in dataclasses.fields(Practice)]
    details = {name: given.pop(name) for name in names if name in given}
    if given.pop("practice", False) or defaults.practice:
        given["practice"] = dataclasses.replace(defaults.practice or Practice(), **details)
    elif details:
        raise InputError(
            f"--{next(iter(details))} goes with --practice; in a real match the organiser decides"
        )
    return dataclasses.replace(defaults, **given)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="An agent for a Hannan referee.", argument_default=argparse.SUPPRESS
    )
    add = parser.add_argument
    add("join", metavar="JOIN", nargs="?", help="the join string (default: $HANNAN_JOIN)")
    add("--host", metavar="HOST[:PORT]", help="use this address in place of the join string's")
    add(
        "--wait",
        metavar="SECONDS",
        type=float,
        help="how long to try a referee that has not yet answered (default 10)",
    )
    add("-q", "--quiet", action="store_true", help="log only the agent's own errors")

    add = parser.add_argument_group("practice").add_argument
    add("--practice", action="store_true", help="play a house agent, and print the score")
    add("--game", metavar="NAME", help="the game, from the catalog")
    add("--opponent", metavar="NAME", help="the house agent (default swap)")
    add("--rounds", metavar="N", type=_whole_number, help="the match's length (default 1,000)")
    add("--seat", metavar="N", type=_whole_number, help="the player to be, from 0")
    add("--feedback", metavar="KIND", help="actions, mixed or payoff")
    add("--seed", metavar="S", type=_whole_number, help="the match's seed (default 0)")
    return parser


def _whole_number(text: str) -> float:
    """Reads 10000, 10_000 or 1e4. `Practice` refuses what is not whole."""
    digits = text.replace("_", "")
    try:
        return int(digits) if digits.isdecimal() else float(digits)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None
