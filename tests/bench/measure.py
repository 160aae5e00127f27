"""What is measured, and how measurements take turns."""

import resource
import statistics
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field

from product import PATIENCE


@dataclass(frozen=True)
class Setting:
    seed: int
    smoke: bool

    def pick(self, full, tiny):
        """The smoke run takes the tiny size of everything."""
        return tiny if self.smoke else full


@dataclass(frozen=True)
class Reading:
    value: float
    cut_short: bool = False  # The work was stopped at `value` seconds.
    footprint: dict = field(default_factory=dict)


@dataclass(eq=False)
class Probe:
    """One thing to time, which several rows may share. `take` gives a number or a Reading."""

    name: str
    take: Callable
    peer: object = None  # What must be installed first.
    once: bool = False  # Too long to repeat, or one of very many.
    readings: list = field(default_factory=list)
    failure: str = ""

    @property
    def values(self):
        return [reading.value for reading in self.readings]

    @property
    def median(self):
        return statistics.median(self.values) if self.readings and not self.failure else None

    @property
    def cut_short(self):
        return any(reading.cut_short for reading in self.readings)

    @property
    def footprint(self):
        """The most of each resource in any reading."""
        kinds = self.readings[0].footprint if self.readings else {}
        return {kind: max(own.footprint[kind] for own in self.readings) for kind in kinds}

    def read(self):
        if self.failure or self.cut_short or (self.once and self.readings):
            return
        try:
            taken = self.take()
            self.readings.append(taken if isinstance(taken, Reading) else Reading(taken))
        except Exception as error:  # The other measurements are still worth having.
            traceback.print_exc()
            self.failure = str(error).strip() or type(error).__name__


def take_turns(probes, repeats):
    """Each is read once before any is read again, so a slow spell touches them all."""
    for repeat in range(1, repeats + 1):
        print(f"Pass {repeat} of {repeats}", file=sys.stderr, flush=True)
        for probe in probes:
            probe.read()


def output_of(*command, **options):
    words = [str(word) for word in command]
    done = subprocess.run(
        words, capture_output=True, text=True, timeout=PATIENCE, check=False, **options
    )
    if done.returncode != 0:
        raise RuntimeError(f"{' '.join(words)} failed:\n{done.stderr}")
    return done.stdout


def wall_seconds(*command):
    began = time.perf_counter()
    output_of(*command)
    return time.perf_counter() - began


def cpu_seconds(*command):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    output_of(*command)
    return spent() - before


def fill(seconds, time_of):
    """A size of work for which `time_of` gives at least `seconds`, and the time that it took."""
    size = 2
    while (taken := time_of(size)) < seconds:
        size = int(size * 1.3 * seconds / max(taken, seconds / 30)) + 1
    return size, taken
