"""Stays with a referee, across broken connections, until nothing is left to play."""

from __future__ import annotations

import time
from random import Random

from hannan import schema
from hannan.connection import Stream, UnreachableError, open_stream
from hannan.join import Join
from hannan.responder import Responder
from hannan.text import Log

_FIRST_PAUSE = 0.01
_LONGEST_PAUSE = 2.0

# How long to keep trying a referee that has answered before.
_LATER_WAIT = 600.0


class Client:
    def __init__(
        self, join: Join, practice: schema.Practice | None, responder: Responder, log: Log
    ) -> None:
        self._join = join
        self._practice = practice
        self._responder = responder
        self._log = log
        self._welcomed = False
        # Not the module's generator, which the agent may have seeded.
        self._jitter = Random()

    def play(self, first_wait: float) -> None:
        give_up_at = time.monotonic() + first_wait
        pause = _FIRST_PAUSE
        while True:
            self._welcomed = False
            try:
                with open_stream(self._join) as stream:
                    self._play_stream(stream)
                return
            except UnreachableError:
                if self._welcomed:
                    self._log.warn("the connection broke; reconnecting")
                    give_up_at = time.monotonic() + _LATER_WAIT
                    pause = _FIRST_PAUSE
                if time.monotonic() >= give_up_at:
                    raise
            # At random, so that a whole class does not come back in the same instant.
            time.sleep(pause * self._jitter.uniform(0.5, 1))
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _play_stream(self, stream: Stream) -> None:
        responder = self._responder
        hello = schema.Hello(
            session=responder.session, want_gradients=True, practice=self._practice
        )
        stream.send(schema.PlayRequest(hello=hello))
        for batch in stream.batches():
            if not self._welcomed:
                self._welcomed = True
                self._log.info(f"joined {self._join.address} as {batch.welcome.name}")
            stream.send(responder.answer(batch))
            if responder.practice_result:
                stream.leave()
                return
