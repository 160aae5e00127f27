"""Calling the `hannan` program."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any, Union

from hannan.errors import BAD_INPUT, Error, InputError

AnyPath = Union[str, "os.PathLike[str]"]


def find_binary(given: AnyPath | None = None) -> str:
    """The program that is given, or else named by HANNAN_BINARY, or else on the PATH."""
    wanted = os.fspath(given or os.environ.get("HANNAN_BINARY") or "hannan")
    found = shutil.which(wanted)
    if not found:
        raise Error(
            f"the program {wanted!r} was not found; "
            "put `hannan` on the PATH, or set HANNAN_BINARY to its path"
        )
    return str(Path(found).absolute())


def call(binary: str, *arguments: object) -> subprocess.CompletedProcess[str]:
    command = [binary, *map(str, arguments)]
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise Error(f"{binary} could not be started: {error.strerror}") from None


def call_for_json(binary: str, command: str, *arguments: object) -> dict[str, Any]:
    """What a command prints with --json. If it prints nothing, its message is raised."""
    done = call(binary, command, "--json", *arguments)
    if done.stdout:
        result: dict[str, Any] = json.loads(done.stdout)
        return result
    message = done.stderr.strip().removeprefix("hannan: ")
    if done.returncode == BAD_INPUT:
        raise InputError(message)
    raise Error(message or f"hannan ended with code {done.returncode}")
