"""Podman or Docker, whichever is here."""

import os
import shlex
import shutil
import subprocess
from contextlib import contextmanager

from product import ROOT

DEBIAN = "docker.io/library/debian:bookworm-slim"
DOWNLOAD_OPTIONS = shlex.split(os.environ.get("HANNAN_DOWNLOAD_OPTIONS", ""))
COMPOSE = {"podman": ["podman-compose"], "docker": ["docker", "compose"]}

# Long enough for a build on a busy machine.
PATIENCE = 7200


def call(*command, **options):
    """The standard output of a command that must succeed."""
    words = [str(word) for word in command]
    done = subprocess.run(words, stdout=subprocess.PIPE, text=True, timeout=PATIENCE, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def works(*command):
    if not shutil.which(command[0]):
        return False
    return subprocess.run(command, capture_output=True).returncode == 0


def find_engine():
    names = [os.environ["HANNAN_ENGINE"]] if "HANNAN_ENGINE" in os.environ else COMPOSE
    for name in names:
        if works(name, "info") and works(*COMPOSE[name], "version"):
            return Engine(name)
    return None


class Engine:
    def __init__(self, name):
        self.name = name

    def __call__(self, *arguments):
        return call(self.name, *arguments)

    def build(self, target, *options):
        dockerfile = ("--file", ROOT / "docker/Dockerfile", "--target", target)
        self("build", *DOWNLOAD_OPTIONS, *dockerfile, *options, ROOT)

    def on_clean_debian(self, script, *options):
        return self("run", "--rm", *DOWNLOAD_OPTIONS, *options, DEBIAN, "bash", "-ec", script)

    @contextmanager
    def project(self, folder, **variables):
        """Gives a function that calls Compose in the folder, and removes what it made."""

        def compose(*arguments):
            # A name of its own keeps the clean-up away from a real class's volume.
            command = (*COMPOSE[self.name], "--project-name", f"hannan-test-{os.getpid()}")
            return call(*command, *arguments, cwd=folder, env=os.environ | variables)

        try:
            yield compose
        finally:
            compose("down", "--volumes")
