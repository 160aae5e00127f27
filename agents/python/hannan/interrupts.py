"""Keeps Ctrl-C out of gRPC's code.

Python raises KeyboardInterrupt at any instruction. Inside gRPC that can leave a lock or an
operation half taken, and the process then ends with a traceback or a crash.
"""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_Handler = Callable[[int, "FrameType | None"], object]


class Interrupts:
    """Passes SIGINT on to its usual handler, at once or when it is next allowed."""

    def __init__(self, usual: _Handler) -> None:
        self._usual = usual
        self._held = True
        self._pending = False
        self._hasten: Callable[[], object] | None = None

    def hold(self) -> None:
        self._held = True

    def allow(self) -> None:
        self._held = False
        if self._pending:
            self._pending = False
            self._usual(signal.SIGINT, None)

    def hasten_with(self, end_waiting: Callable[[], object]) -> None:
        """`end_waiting` is called on another thread when an interrupt is held."""
        self._hasten = end_waiting
        if self._pending:
            end_waiting()

    def handle(self, number: int, frame: FrameType | None) -> None:
        if not self._held:
            self._usual(number, frame)
            return
        self._pending = True
        if self._hasten:
            threading.Thread(target=self._hasten).start()


@contextmanager
def held_interrupts() -> Iterator[Interrupts]:
    """Begins with interrupts held. Only the main thread is ever interrupted."""
    usual = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(usual):
        yield Interrupts(signal.default_int_handler)
        return
    interrupts = Interrupts(usual)
    signal.signal(signal.SIGINT, interrupts.handle)
    try:
        yield interrupts
    finally:
        # The agent, or a debugger, may have set a handler of its own meanwhile.
        if signal.getsignal(signal.SIGINT) == interrupts.handle:
            signal.signal(signal.SIGINT, usual)
        interrupts.allow()
