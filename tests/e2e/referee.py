"""A standing referee, and other processes whose logs a test can wait on."""

import json
import queue
import subprocess
import threading
from pathlib import Path
from typing import NamedTuple

from product import HANNAN, PATIENCE, hannan


class Usage(NamedTuple):
    megabytes: float
    peak_megabytes: float
    threads: int
    descriptors: int


class Process:
    """A process that is killed on leaving its `with` block."""

    def __init__(self, *command, **options):
        self.popen = subprocess.Popen(
            [str(word) for word in command],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )
        self.log = ""
        self.output = ""
        self._lines = queue.Queue()
        self._readers = [
            threading.Thread(target=self._read_log),
            threading.Thread(target=self._read_output),
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.popen.kill()
        self.wait()

    def _read_log(self):
        with self.popen.stderr as lines:
            for line in lines:
                self.log += line
                self._lines.put(line)
        self._lines.put(None)

    def _read_output(self):
        with self.popen.stdout as output:
            self.output = output.read()

    def await_log(self, text):
        """The next line of standard error that holds `text`."""
        while (line := self._lines.get(timeout=PATIENCE)) is not None:
            if text in line:
                return line
        raise AssertionError(f"the log ended without {text!r}:\n{self.log}")

    def usage(self):
        """What the process holds now. Memory is resident memory."""
        folder = Path("/proc", str(self.popen.pid))
        status = dict(line.split(":", 1) for line in (folder / "status").read_text().splitlines())
        now, peak = (int(status[field].split()[0]) / 1024 for field in ("VmRSS", "VmHWM"))
        return Usage(now, peak, int(status["Threads"]), len(list((folder / "fd").iterdir())))

    def wait(self):
        """The exit code, once the process and all that share its output have ended."""
        code = self.popen.wait(timeout=PATIENCE)
        for reader in self._readers:
            reader.join(timeout=PATIENCE)
            assert not reader.is_alive(), "a process was left behind"
        return code


class Referee(Process):
    """`hannan serve` on a free port."""

    def __init__(self, *options, data="referee-data", listen="127.0.0.1:0", name="serve"):
        super().__init__(HANNAN, name, "--data", data, "--listen", listen, *options)
        self.data = data
        self.address = self.await_log("listening at").split("listening at ")[1].split(",")[0]
        self.port = int(self.address.rsplit(":", 1)[1])

    def admin(self, *arguments, exit_code=0):
        return hannan("admin", *arguments, "--data", self.data, exit_code=exit_code)

    def issue(self, name):
        """A join string."""
        return self.admin("issue", name).stdout.strip()

    def start(self, game, entrants, *options):
        """Starts a match, and returns its number."""
        seats = [word for name in entrants for word in ("-a", name)]
        return int(self.admin("start", game, *seats, *options).stdout.split()[0])

    def result(self, match, exit_code=0):
        """Waits for a match to end."""
        return json.loads(self.admin("watch", match, "--json", exit_code=exit_code).stdout)

    def overview(self):
        return json.loads(self.admin("list", "--json").stdout)
