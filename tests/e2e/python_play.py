"""Plays Python agents at a real referee, in this process or as programs."""

import sys
import textwrap
import threading
from concurrent.futures import Future
from pathlib import Path
from urllib.parse import urlsplit

from product import HANNAN, PATIENCE, ROOT
from referee import Process

import hannan

COPYCAT = ROOT / "examples/python/copycat.py"


class Playing:
    """`hannan.play` on a thread, so that a test can go on, and cannot hang."""

    def __init__(self, *arguments, **options):
        self._future = Future()
        threading.Thread(target=self._play, args=(arguments, options), daemon=True).start()

    def _play(self, arguments, options):
        try:
            self._future.set_result(hannan.play(*arguments, **options))
        except BaseException as error:
            self._future.set_exception(error)

    def results(self):
        return self._future.result(timeout=PATIENCE)


class Scripted(hannan.Agent):
    """Moves by a function of the match, and adds the match to a list."""

    def __init__(self, choose, matches):
        self.act = choose
        self.start = matches.append


class RemoteRun(Process):
    """`hannan run`, waiting for one remote agent."""

    def __init__(self, game, agents, *options):
        seats = [word for agent in agents for word in ("-a", agent)]
        super().__init__(HANNAN, "run", game, *seats, *options)
        self.join = self.await_log("hannan://").strip()
        self.port = urlsplit(self.join).port


def run(choose, game, agents, *options, exit_code=0, agent_class=Scripted):
    """Plays the `remote` seat by `choose`. Returns the match, its result and the referee's log."""
    matches = []
    with RemoteRun(game, agents, *options) as referee:
        [result] = Playing(lambda: agent_class(choose, matches), referee.join).results()
        assert referee.wait() == exit_code, referee.log
    return matches[0], result, referee.log


def play_at(referee, make_agent):
    playing = Playing(make_agent, referee.issue("red"))
    referee.await_log("red joined")
    return playing


def shut_down(referee, playing):
    """The agent's results, in the order in which their matches began."""
    referee.popen.terminate()
    return sorted(playing.results(), key=lambda result: result.match)


def program(path, *arguments, **options):
    return Process(sys.executable, path, *arguments, **options)


def write_agent(act_body):
    """A program whose `act` has this body."""
    path = Path("mine.py")
    body = textwrap.indent(textwrap.dedent(act_body), " " * 8)
    path.write_text(
        "import sys, threading, hannan\n"
        f"class Mine(hannan.Agent):\n    def act(self, match):\n{body}\n"
        "hannan.play(Mine)\n"
    )
    return path
