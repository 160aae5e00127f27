"""Two learners in self-play on one core, beside the libraries that do the same."""

import functools
from pathlib import Path

import games
from install import LITTLE_SORRY, NOREGRET, OPEN_SPIEL, QUANTECON
from measure import Probe, fill, wall_seconds
from parallel import on_threads, write_spec
from product import HANNAN, hannan_json
from tables import Comparison, Table

SEEDS = 64
FEEDBACK = {"sampled": "actions", "mixed": "mixed"}

LITTLE_SORRY_NOTE = """\
Both sides play the same rounds of the same random game, and leave out the reading of it. Hannan
works in double precision, and keeps the accounts of external, internal and swap regret. A sweep
also writes its tables. little-sorry plays its `RegretMatcher` in single precision, one seed after
another, built for this processor, and keeps an average strategy. Its rule is `regret-matching`,
which mixes over fewer actions than `rm+` does, and both sides skip the actions that are not played.
"""
PACKAGES_NOTE = """\
Both sides play the same random game for the same time, so Hannan plays more rounds. Only Hannan
keeps accounts. Its `swap` is built on predictive RM+, and noregret's on regret matching. The
peers run on one thread with assertions off.
"""


def play_seconds(game, agent, play, rounds):
    options = ["--feedback", FEEDBACK[play], "--rounds", rounds, "--in-process"]
    return hannan_json("run", game, "-a", agent, *options)["seconds"]


def sweep_seconds(game, rounds):
    """The whole command, less a dry run, which starts the program and reads the game."""
    spec = write_spec(game, rounds, SEEDS)
    return on_threads(spec, 1) - wall_seconds(HANNAN, "sweep", spec, "--dry-run")


def beside_little_sorry(setting, actions, play, target, seeds=1, settles=False, agent="rm+"):
    """Both sides play as many rounds as take the peer a set time, for rates change with length."""

    def game():
        return games.write((actions, actions), setting.seed, settles)

    def theirs(length):
        return LITTLE_SORRY.run(game(), play, length, seeds)

    @functools.cache
    def rounds():
        if rival.failure:
            return 10**7 // actions // seeds
        return fill(0.25 if seeds == 1 else 1.2, theirs)[0]

    def ours():
        length = 100 if setting.smoke else rounds()
        if seeds == 1:
            return length / play_seconds(game(), agent, play, length)
        return seeds * length / sweep_seconds(game(), length)

    rival = LITTLE_SORRY.probe(lambda: seeds * rounds() / theirs(rounds()))
    work = "L2. One run" if seeds == 1 else f"L1. {seeds} seeds"
    work += f" of `{agent}`, {play}, {actions:,} actions" + (
        ", with a pure equilibrium" if settles else ""
    )
    return Comparison(work, Probe("Hannan", ours), rival, target)


def little_sorry_table(setting):
    row = functools.partial(beside_little_sorry, setting)
    sizes = setting.pick([3, 10, 100, 1000], [3])
    sweep_target = 2 if "avx512f" in Path("/proc/cpuinfo").read_text() else 1
    rows = [row(size, "sampled", sweep_target, seeds=SEEDS) for size in sizes]
    for settles in [False, True]:
        rows += [row(size, "sampled", 2 if size >= 100 else 0.7, settles=settles) for size in sizes]
    rows += [row(size, "mixed", 0.5 if size == 1000 else 0.7) for size in sizes]
    rows += [row(size, "mixed", None, agent="regret-matching") for size in sizes[2:]]
    return Table("Regret matching in process, in rounds a second", rows, note=LITTLE_SORRY_NOTE)


def beside_package(setting, actions, agent, play, peer, method, target=None):
    """Each side plays for a set time, as the peer could never play Hannan's number of rounds."""
    seconds = setting.pick(0.2, 0)

    def game():
        return games.write((actions, actions), setting.seed)

    def play_for(length):
        return play_seconds(game(), agent, play, length)

    rounds = functools.cache(lambda: fill(seconds, play_for)[0])
    return Comparison(
        f"{'L3. ' if target else ''}`{agent}`, {play}, {actions:,} actions",
        Probe("Hannan", lambda: rounds() / play_for(rounds())),
        peer.probe(lambda: peer.run(method, seconds, game()), f", {method}", once=not target),
        target,
    )


def packages_table(setting):
    row = functools.partial(beside_package, setting)
    targets = setting.pick({3: 500, 10: 150, 100: 100}, {3: 500})
    rows = [row(size, "swap", "mixed", NOREGRET, "Blum-Mansour", targets[size]) for size in targets]
    for rivalry in [
        ("hedge", "mixed", NOREGRET, "Hedge"),
        ("regret-matching", "sampled", OPEN_SPIEL, "sampling CFR"),
        ("fictitious-play", "sampled", QUANTECON, "fictitious play"),
    ]:
        rows += [row(size, *rivalry) for size in setting.pick([3, 10, 100, 1000], [3])]
    return Table("Other learners in process, in rounds a second", rows, note=PACKAGES_NOTE)


def tables(setting):
    return [little_sorry_table(setting), packages_table(setting)]
