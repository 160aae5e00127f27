"""One shard of a sweep, as a task that brings its inputs and takes its results away."""

from __future__ import annotations

import os
import socket
import tempfile
from dataclasses import dataclass
from pathlib import Path, PurePath

from hannan.binary import call, call_for_json, find_binary
from hannan.errors import Error, InputError


@dataclass(frozen=True)
class Parcel:
    """All that a worker needs to play any shard.

    Attributes:
        version: That of the program that checked the spec.
        binary: The program on the workers, unless each is to find its own.
        spec: The spec's name among `files`.
        files: Contents by path from the spec's folder.
    """

    version: str
    binary: str | None
    spec: str
    files: dict[str, bytes]


def read_files(spec: Path, names: list[str]) -> dict[str, bytes]:
    for name in names:
        if PurePath(name).is_absolute():
            raise InputError(
                f"{spec}: {name} cannot travel to a worker; give its path from the spec's folder"
            )
    return {name: (spec.parent / name).read_bytes() for name in [spec.name, *names]}


def find_same_version(version: str, binary: str | None) -> str:
    """This machine's program. Raises an InputError, which no retry would mend, without it."""
    try:
        found = find_binary(binary)
        own = call(found, "--version").stdout.strip()
    except Error as error:
        raise InputError(f"on the worker at {socket.gethostname()}, {error}") from None
    if own != f"hannan {version}":
        raise InputError(
            f"on the worker at {socket.gethostname()}, {found} is {own or 'broken'}, "
            f"but the sweep needs hannan {version}; install the same version everywhere"
        )
    return found


def play_shard(parcel: Parcel, shard: int, shards: int, scratch: str) -> dict[str, bytes]:
    """Plays on one thread, and returns the files of the shard's folder, the manifest first."""
    binary = find_same_version(parcel.version, parcel.binary)
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        spec = _unpack(parcel, Path(folder))
        out = Path(folder, "out")
        options = ("--out", out, "--shard", f"{shard}/{shards}", "--threads", 1)
        try:
            call_for_json(binary, "sweep", spec, *options)
        except Error as error:
            raise type(error)(f"on the worker at {socket.gethostname()}: {error}") from None
        names = ("manifest.csv", "spec.toml", f"shards/{shard}-of-{shards}.runs")
        return {name: (out / name).read_bytes() for name in names}


def _unpack(parcel: Parcel, folder: Path) -> Path:
    """Lays the files out as they were, deep enough that no `..` leads out of `folder`."""
    depth = 1 + max(PurePath(name).parts.count(os.pardir) for name in parcel.files)
    home = folder.joinpath(*["inputs"] * depth)
    for name, content in parcel.files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(content)
    return home / parcel.spec
