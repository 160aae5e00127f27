"""What the tests of tournaments share."""

import csv
import json
from pathlib import Path

from product import HANNAN, hannan_json, read_csv
from referee import Process, Referee


def write_settings(**settings):
    if "games" not in settings:
        settings.setdefault("game", "prisoners-dilemma")
    lines = [f"{key} = {json.dumps(value)}\n" for key, value in settings.items()]
    Path("t.toml").write_text("".join(lines))
    return "t.toml"


def write_roster(rows, header=("name",)):
    with Path("class.csv").open("w", newline="") as file:
        csv.writer(file).writerows(
            [header, *([row] if isinstance(row, str) else row for row in rows)]
        )
    return "class.csv"


def by_name(result):
    return {own["name"]: own for own in result["standings"]}


def exported(table, *options):
    return hannan_json("export", table, *options)


def read_handout(data):
    rows = read_csv(Path(data, "join-strings.csv"), "utf-8-sig")
    return {row["name"]: row["join"] for row in rows}


class Class(Referee):
    """`hannan tournament`, with its lobby open."""

    def __init__(self, *options, data="class-data", listen="127.0.0.1:0"):
        super().__init__("t.toml", "--json", *options, data=data, listen=listen, name="tournament")
        self.await_log("play begins when")
        self.joins = read_handout(data)

    def enter(self, name, agent):
        process = Process(HANNAN, "agent", agent, "--join", self.joins[name])
        process.await_log("joined")
        return process

    def direct(self, *order):
        return json.loads(self.admin("tournament", *order, "--json").stdout)

    def standings(self):
        assert self.wait() == 0, self.log
        return by_name(json.loads(self.output))

    def exported(self, table):
        return exported(table, "--data", self.data)
