"""The code blocks of the README and the guides, and a reader who does what they show."""

import re
import shutil
import textwrap
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from product import ROOT
from referee import Process, Referee
from tournaments import read_handout

# These pages are about the code and its measurement, and show nothing for a user to type.
NO_GUIDES = {"architecture.md", "performance.md", "reliability.md"}
GUIDES = [
    "README.md",
    "agents/python/README.md",
    "examples/classroom/README.md",
    *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md") if page.name not in NO_GUIDES),
]

JOIN_PLACEHOLDER = "hannan://TOKEN@HOST:PORT#FINGERPRINT"
DATA = Path("data/hannan")


def blocks(page):
    """The language and the text of each fenced block."""
    found = re.findall(r"^ *```(\w*)\n(.*?)^ *```", (ROOT / page).read_text(), re.DOTALL | re.M)
    return [(language, textwrap.dedent(text)) for language, text in found]


def first_block(page, language):
    return next(text for kind, text in blocks(page) if kind == language)


class Step(NamedTuple):
    """A command to type, or a Python program to save and run."""

    text: str
    is_python: bool = False


def steps(page):
    """What a page's blocks tell the reader to do, in order."""
    found = []
    for language, text in blocks(page):
        if language == "python":
            found.append(Step(text, is_python=True))
        elif language == "sh":
            found += map(Step, without_comments(text.replace("\\\n", " ").splitlines()))
        elif language == "console":
            found += map(Step, without_comments(re.findall(r"^\$ (.*)", text, re.M)))
    return found


def without_comments(lines):
    bare = (re.sub(r"(^|\s)# .*", "", line).strip() for line in lines)
    return [command for command in bare if command]


def fit_for_a_test(command):
    """Keeps listeners to free ports on loopback, and shortens a match of the default length."""
    command = command.replace("--listen 0.0.0.0", "--listen 127.0.0.1:0 --tls")
    command = re.sub(r"--room-page \S+", "--room-page 127.0.0.1:0", command)
    if command.startswith("hannan run") and not re.search("--rounds|--until", command):
        command += " --rounds 500"
    return command


class Reader(ExitStack):
    """Types commands, runs programs, and plays whoever else a guide has in the room."""

    def __init__(self):
        super().__init__()
        self._referee = None
        self._unused_joins = []

    def follow(self, step):
        if step.is_python:
            self._run_program(step.text)
        else:
            self._type(step.text)

    def _run_program(self, source):
        Path("shown.py").write_text(source)
        if "getpass" in source:
            with Referee("--tls") as organiser:
                # With no terminal, getpass reads standard input.
                self._run(f"echo '{organiser.issue('student')}' | setsid --wait python shown.py")
        elif "hannan.play(" in source:
            self._type("hannan run prisoners-dilemma -a 'cmd:python shown.py' -a swap --rounds 10")
        else:
            self._run("python shown.py")

    def _type(self, shown):
        command = fit_for_a_test(shown)
        if command.startswith("hannan serve"):
            self._referee = self._leave_running(command)
            self._referee.await_log("listening at")
        elif command.startswith("hannan admin issue"):
            self._unused_joins = re.findall(r"hannan://\S+", self._run(command))
        elif command.endswith("--join JOIN"):
            self._join_each(command)
        elif command.startswith("hannan admin start"):
            self._join_each("python copycat.py JOIN")
            self._run(command)
        elif command.startswith("hannan tournament") and "--listen" in command:
            self._hold_lesson(command)
        elif JOIN_PLACEHOLDER in command:
            with Referee("--tls") as organiser:
                self._run(command.replace(JOIN_PLACEHOLDER, organiser.issue("student")))
        else:
            self._run(command)

    def _leave_running(self, command):
        return self.enter_context(Process("sh", "-c", f"exec {command}"))

    def _run(self, command):
        process = self._leave_running(command)
        assert process.wait() == 0, f"{command}\n{process.log}"
        return process.output

    def _join_each(self, command):
        while self._unused_joins:
            self._leave_running(command.replace("JOIN", self._unused_joins.pop()))
            self._referee.await_log("joined")

    def _hold_lesson(self, command):
        shutil.rmtree(DATA, ignore_errors=True)
        lesson = self._leave_running(command)
        lesson.await_log("play begins when")
        for join in read_handout(DATA).values():
            self._leave_running(f"hannan agent tit-for-tat --join {join}")
        assert lesson.wait() == 0, f"{command}\n{lesson.log}"
