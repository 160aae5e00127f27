"""Holds a class over TLS on a bad network, with the default clock. No move may be missed.

scripts/lossy-class runs this in a network namespace of its own.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import sys
import tempfile
import time
from pathlib import Path

from product import HANNAN, ROOT, hannan
from radio import NEAR_ADDRESS, Radio
from referee import Process
from tournaments import Class, write_roster, write_settings

_LONGEST_CLASS_SECONDS = 1_800
_SECONDS_BEFORE_PARTITION = 10
_SECONDS_BETWEEN_LOOKS = 5


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--students", type=int, default=60, help="half of them in Python")
    parser.add_argument("--rounds", type=int, default=100, help="in each match")
    parser.add_argument("--loss", type=float, default=0.05, help="of packets, each way")
    parser.add_argument("--delay", type=float, default=0.1, help="in seconds, each way")
    parser.add_argument("--partition", type=float, default=10, help="in seconds")
    return parser.parse_args()


def start_student(radio: Radio, number: int, join: str) -> Process:
    if number % 2 == 0:
        return Process(*radio.far, sys.executable, ROOT / "examples/classroom/starter.py", join)
    return Process(*radio.far, HANNAN, "agent", "swap", "--join", join)


def watch_banks(room: Class) -> float:
    """Waits for the end of play, and returns the emptiest bank that it saw."""
    banks = []
    give_up_at = time.monotonic() + _LONGEST_CLASS_SECONDS
    while room.popen.poll() is None:
        assert time.monotonic() < give_up_at, "the class has not finished"
        # The referee may leave between the two looks.
        with contextlib.suppress(AssertionError):
            banks += [entrant["bank_seconds"] for entrant in room.overview()["entrants"]]
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return float(min(banks))


def hold_class(options: argparse.Namespace, radio: Radio) -> None:
    roster = write_roster([f"student {number}" for number in range(options.students)])
    write_settings(roster=roster, rounds=options.rounds)
    with Class(listen=f"{NEAR_ADDRESS}:0") as room, contextlib.ExitStack() as students:
        assert "over TLS" in room.log
        for number, join in enumerate(room.joins.values()):
            students.enter_context(start_student(radio, number, join))
        room.await_log("begins as event")
        began = time.monotonic()

        time.sleep(_SECONDS_BEFORE_PARTITION)
        radio.partition(options.partition)
        assert room.direct("status")["stage"] == "playing", "play ended before the partition did"
        emptiest_bank = watch_banks(room)
        standings = room.standings().values()

    missed = sum(own["missed_moves"] for own in standings)
    moves = options.rounds * sum(own["matches"] for own in standings)
    hannan("verify", "--data", room.data)
    print(f"{missed} of {moves:,} moves missed, in {time.monotonic() - began:.0f} s of play")
    print(f"{radio.lost:,} of {radio.lost + radio.carried:,} packets lost")
    print(f"{room.log.count(' is back')} reconnections; emptiest bank {emptiest_bank:.1f} s")
    sys.exit(1 if missed else 0)


def main() -> None:
    options = read_options()
    assert not Path("/proc/net/route").read_text().splitlines()[1:], "use scripts/lossy-class"
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(Radio(options.loss, options.delay)) as radio,
    ):
        os.chdir(folder)
        hold_class(options, radio)


if __name__ == "__main__":
    main()
