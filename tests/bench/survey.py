"""Hannan's own costs, in CPU time: every agent and game, the commands, and how cost grows."""

import functools
import re
import tempfile
from pathlib import Path

import games
from measure import Probe, cpu_seconds, fill, output_of
from network import CLASSIC_PAIRS, CLASSIC_ROUNDS, round_robin
from product import HANNAN, hannan
from tables import MEGABYTES, Costs, Table

FEEDBACKS = ["actions", "mixed", "payoff"]

# A game that is not named here is made large by its number of players, if that is a parameter.
LARGE = {
    "blotto": "soldiers=12,fields=3",
    "coordination": "actions=100",
    "random": "players=5,actions=10",
    "travellers-dilemma": "high=100",
}


def single(take, *arguments):
    return Probe("Hannan", functools.partial(take, *arguments), once=True)


def listed(section):
    """The description of each entry in a section of `hannan list`, by name."""
    text = re.split(r"^(?=\S)", hannan("list").stdout, flags=re.MULTILINE)
    entries = next(part for part in text if part.startswith(section))
    return dict(re.findall(r"^  (\S+)\n((?:      .*\n)+)", entries, flags=re.MULTILINE))


def run(game, agent, *options):
    return [HANNAN, "run", game, "-a", agent, "--in-process", "--json", *options]


def round_cost(setting, game, agent, feedback, *options):
    """What a longer run costs beyond a run of one round, for each further round."""

    def take():
        command = run(game, agent, "--feedback", feedback, *options, "--rounds")
        fixed = cpu_seconds(*command, 1)
        enough = setting.pick(max(0.04, fixed), 0)
        rounds, extra = fill(enough, lambda length: abs(cpu_seconds(*command, length) - fixed))
        return extra / (rounds - 1)

    return single(take)


def agent_table(setting):
    rows = []
    for agent, description in listed("Agents").items():
        accepted = description.partition("Feedback:")[2]
        # The agents of the prisoner's dilemma take two actions only.
        takes_many = not re.search("ooperat|efect", description)
        columns = [
            round_cost(setting, f"random:actions={size},seed={setting.seed}", agent, feedback)
            if feedback in accepted and (size == 2 or takes_many)
            else None
            for feedback in FEEDBACKS
            for size in [2, 100]
        ]
        if any(columns):
            rows.append(Costs(f"`{agent}`", columns))
    headings = tuple(f"{feedback}, {size}" for feedback in FEEDBACKS for size in ["2x2", "100x100"])
    return Table("A round of each agent in self-play", setting.pick(rows, rows[:1]), headings)


def game_table(setting):
    rows = []
    for game, description in listed("Games").items():
        large = LARGE.get(game, "players=100" if "players=" in description else "")
        agent = "gradient" if "Concave" in description else "rm+"
        columns = [
            round_cost(setting, spec, agent, feedback)
            if spec and (agent == "rm+" or feedback == "mixed")
            else None
            for spec in [game, large and f"{game}:{large}"]
            for feedback in FEEDBACKS[:2]
        ]
        rows.append(Costs(f"`{game}`" + (f", large with `{large}`" if large else ""), columns))
    headings = ("actions", "mixed", "large, actions", "large, mixed")
    return Table("A round of each game", setting.pick(rows, rows[:1]), headings)


def concave_table(setting):
    sizes = ["stock-market", "stock-market:stocks=30", "cournot", "rendezvous"]
    learners = ["gradient", "phi", "phi:inner=newton", "phi:deviations=nudge"]
    rows = [
        Costs(f"`{agent}`", [round_cost(setting, game, agent, "mixed") for game in sizes])
        for agent in setting.pick(learners, learners[:1])
    ]
    return Table("A round of concave play", rows, tuple(f"`{game}`" for game in sizes))


@functools.cache
def game_file(actions, seed, suffix):
    path = games.write((actions, actions), seed)
    if suffix != path.suffix:
        hannan("game", path, "--out", path.with_suffix(suffix))
    return path.with_suffix(suffix)


@functools.cache
def stored(repetitions):
    """The folder of a finished round robin."""
    data = Path(f"stored-{repetitions}").resolve()
    output_of(*round_robin(repetitions, data))
    return data


def command_table(setting):
    def row(work, sizes, command):
        def cost(size):
            return cpu_seconds(HANNAN, *command(size))

        probes = [single(cost, size) if size else None for size in sizes]
        return Costs(work, setting.pick(probes, [probes[0], None]))

    def file(actions, suffix=".nfg"):
        return game_file(actions, setting.seed, suffix)

    def load(suffix):
        return lambda size: run(file(size, suffix), "random", "--rounds", 1)[1:]

    def convert(suffix):
        return lambda size: ["game", file(size), "--out", f"converted{suffix}"]

    def history(rounds):
        return run("shapley", "rm+", "--rounds", rounds, "--history", "history.csv")[1:]

    def on_stored(*words):
        return lambda repetitions: [*words, "--data", stored(repetitions)]

    suffixes, tables, events = [".nfg", ".csv", ".json"], [10, 1000], [1, 100]
    rows = [
        row("Start", [1, None], lambda _: ["--version"]),
        row(
            "Start a match over gRPC",
            [1, None],
            lambda _: ["run", "chicken", "-a", "rm+", "--rounds", 1],
        ),
        *(
            row(f"Play a round of a {kind}: 10x10, 1000x1000", tables, load(kind))
            for kind in suffixes
        ),
        *(row(f"Convert to {kind}: 10x10, 1000x1000", tables, convert(kind)) for kind in suffixes),
        row("Solve: 3x3, 12x12", [3, 12], lambda size: ["solve", file(size), "--json"]),
        row("`--history`: 1,000 rounds, 1,000,000", [1000, 1_000_000], history),
        row("Export grades: 30 matches, 3,000", events, on_stored("export", "grades")),
        row("Export rounds: 6,000, 600,000", events, on_stored("export", "rounds")),
        row("The same as JSON", events, on_stored("export", "rounds", "--json")),
        row("Verify: 6,000 rounds, 600,000", events, on_stored("verify")),
    ]
    return Table("Whole commands", rows, ("small", "large"))


def peak_megabytes(rounds):
    with tempfile.NamedTemporaryFile("r") as report:
        command = run("shapley", "swap", "--rounds", rounds)
        output_of("time", "--format", "%M", "--output", report.name, *command)
        return int(report.read()) / 1000


def stored_round_cost(repetitions):
    with tempfile.TemporaryDirectory() as data:
        seconds = cpu_seconds(*round_robin(repetitions, data))
    return seconds / (CLASSIC_PAIRS * CLASSIC_ROUNDS * repetitions)


def growth_table(setting):
    def row(work, probe_at, most=1000, **options):
        most = setting.pick(most, 1)
        factors = [1, 10, 100, 1000]
        return Costs(work, [probe_at(by) if by <= most else None for by in factors], **options)

    def by_actions(agent, feedback):
        game = f"random:seed={setting.seed},actions="
        return lambda by: round_cost(setting, f"{game}{2 * by}", agent, feedback)

    def by_players(feedback):
        return lambda by: round_cost(setting, f"congestion:players={2 * by}", "rm+", feedback)

    def whole_run(by):
        return single(lambda: cpu_seconds(*run("shapley", "swap", "--rounds", 10**4 * by)))

    rows = [
        row("A round of `rm+`, sampled, from 2 actions", by_actions("rm+", "actions")),
        row("A round of `rm+`, mixed, from 2 actions", by_actions("rm+", "mixed")),
        row("A round of `swap`, mixed, from 2 actions", by_actions("swap", "mixed"), most=100),
        row("A round of `congestion`, sampled, from 2 players", by_players("actions")),
        row("A round of `congestion`, mixed, from 2 players", by_players("mixed")),
        row("A stored round, from 30 matches", lambda by: single(stored_round_cost, by)),
        row("A whole run of `swap`, from 10,000 rounds", whole_run),
        row("Its peak memory", lambda by: single(peak_megabytes, 10**4 * by), unit=MEGABYTES),
    ]
    return Table("How cost grows", rows, ("1x", "10x", "100x", "1,000x"))


def tables(setting):
    parts = [growth_table, agent_table, game_table, concave_table, command_table]
    return [part(setting) for part in parts]
