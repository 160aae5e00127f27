"""Measures how much open pages slow a tournament. docs/pages.md has the method."""

import argparse
import contextlib
import selectors
import statistics
import subprocess
import tempfile
import threading
import time

from live import WITH_ROOM, site_of
from product import HANNAN
from tournaments import Class, write_roster, write_settings


class Audience:
    """Reads streams of snapshots as open pages do, but draws nothing, as phones would do that."""

    def __init__(self, sites):
        self.bytes_read = 0
        self._selector = selectors.DefaultSelector()
        for site in sites:
            stream = site.connect()
            headers = f"Host: localhost\r\nAuthorization: Bearer {site.token}"
            stream.sendall(f"GET /events HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            self._selector.register(stream, selectors.EVENT_READ)
        threading.Thread(target=self._read_until_closed, daemon=True).start()

    def _read_until_closed(self):
        while self._selector.get_map():
            for key, _ in self._selector.select():
                part = key.fileobj.recv(1 << 20)
                self.bytes_read += len(part)
                if not part:
                    self._selector.unregister(key.fileobj)
                    key.fileobj.close()


def play(entrants, rounds, viewers):
    """The seconds from the first round to the last stored match, and the bytes sent to pages."""
    names = [f"student {number}" for number in range(entrants)]
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        contextlib.ExitStack() as stack,
    ):
        write_settings(roster=write_roster(names), rounds=rounds, seed=1)
        lesson = stack.enter_context(Class(*WITH_ROOM))
        sites = [site_of(lesson)] + [site_of(lesson, "room's")] * viewers
        audience = Audience(sites if viewers else [])
        for name in names:
            command = [HANNAN, "agent", "rm+", "--quiet", "--join", lesson.joins[name]]
            agent = stack.enter_context(subprocess.Popen(command))
            stack.callback(agent.kill)
        lesson.await_log("begins as event")
        began = time.perf_counter()
        lesson.await_log("has finished")
        return time.perf_counter() - began, audience.bytes_read


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=60)
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--viewers", type=int, default=100)
    parser.add_argument("--repeats", type=int, default=11)
    options = parser.parse_args()

    ratios = []
    for _ in range(options.repeats):
        alone, _ = play(options.entrants, options.rounds, 0)
        watched, sent = play(options.entrants, options.rounds, options.viewers)
        ratios.append(watched / alone)
        print(f"{alone:.2f} s alone, {watched:.2f} s watched, {sent / 1e6:.1f} MB sent", flush=True)
    slowdown = statistics.median(ratios) - 1
    print(f"{options.viewers} open pages slow the tournament by {slowdown:.1%} (median)")


if __name__ == "__main__":
    main()
