"""Words and numbers for people, and the log that shows them."""

from __future__ import annotations

import re
import sys
import time
import traceback
from collections.abc import Sequence

# Control characters, marks that reorder text, and halves of pairs that UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MOST_LISTED = 10


def printable(text: str) -> str:
    """Another's text, made safe for a terminal."""
    return _UNPRINTABLE.sub(" ", text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def rounded(value: float) -> str:
    if 1000 <= abs(value) < 1e15:
        return f"{value:.0f}"
    return f"{value:.4g}" if value else "0"


def listed(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_LISTED]) + (", ..." if len(names) > _MOST_LISTED else "")


class Log:
    """Lines on standard error, in the referee's format. A quiet log shows errors only."""

    def __init__(self, quiet: bool) -> None:
        self._quiet = quiet
        self._tracebacks_shown: set[tuple[object, ...]] = set()

    def info(self, message: str) -> None:
        if not self._quiet:
            self._write("info", message)

    def warn(self, message: str) -> None:
        if not self._quiet:
            self._write("warning", message)

    def error(self, message: str) -> None:
        self._write("error", message)

    def trace(self, error: Exception) -> None:
        """Shows the frames below the one that caught `error`, once however many matches meet it."""
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        path = (type(error), *((frame.f_code, line) for frame, line in traceback.walk_tb(frames)))
        if path not in self._tracebacks_shown:
            self._tracebacks_shown.add(path)
            traceback.print_exception(type(error), error, frames)

    @staticmethod
    def _write(level: str, message: str) -> None:
        print(f"{time.strftime('%H:%M:%S')} {level}: {printable(message)}", file=sys.stderr)
