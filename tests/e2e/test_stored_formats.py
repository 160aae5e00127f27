"""A database that an earlier version wrote opens whole.

Each fixture holds these events, and is never written again:

1. a game from a file and one from the catalog, with noise;
2. a generated game, with roles, hidden lengths, a secret seed and missed moves;
3. a concave game;
4. a finite game under mixed feedback;
5. a class that was stopped with only the house's matches finished. It also revoked a token.
"""

import collections
import contextlib
import shutil
import sqlite3
from pathlib import Path

import pytest
from product import ROOT, hannan
from tournaments import Class, exported, write_roster, write_settings

FOLDER = "class-data"
FIXTURE = ROOT / "tests/fixtures/format-1.sqlite"
SEAT_FIELDS = [
    "match",
    "player",
    "name",
    "rounds",
    "score",
    "external_regret",
    "swap_regret",
    "missed_moves",
]
FINISHED_SEATS = """
    SELECT match, seat, name, rounds, score, external_regret, swap_regret, missed_moves FROM seats
    JOIN entrants ON (entrants.event, entrants.number) = (seats.event, entrant)
    JOIN matches ON (matches.event, matches.number) = (seats.event, match)
    WHERE seats.event = ? AND score IS NOT NULL ORDER BY match, seat
"""


@pytest.fixture(autouse=True)
def old_folder():
    Path(FOLDER).mkdir()
    shutil.copy(FIXTURE, Path(FOLDER, "hannan.sqlite"))


def stored(query, *values):
    """What SQLite itself finds in the fixture."""
    with contextlib.closing(sqlite3.connect(f"{FIXTURE.as_uri()}?immutable=1", uri=True)) as file:
        return file.execute(query, values).fetchall()


@pytest.mark.parametrize("event", range(1, 6))
def test_every_result_is_exported_and_follows_from_its_rounds(event):
    options = ("--data", FOLDER, "--event", event)
    seats = exported("matches", *options)
    assert [tuple(map(seat.get, SEAT_FIELDS)) for seat in seats] == stored(FINISHED_SEATS, event)

    rounds = collections.defaultdict(list)
    for row in exported("rounds", *options):
        rounds[row["match"], row["player"]].append(row)
    for seat in seats:
        own = rounds[seat["match"], seat["player"]]
        assert len(own) == seat["rounds"]
        assert sum(row["score"] for row in own) / len(own) == pytest.approx(seat["score"])
        assert sum(row["missed"] for row in own) == seat["missed_moves"]

    hannan("verify", *options)
    hannan("export", "report", "--out", "report.html", *options)


def test_every_event_keeps_its_name_and_shows_its_seed_once_it_has_finished():
    events = [(row["name"], row["seed"]) for row in exported("events", "--data", FOLDER)]
    assert events == stored("SELECT name, iif(id = 5, NULL, seed) FROM events ORDER BY id")


def test_the_stopped_class_resumes_with_the_tokens_that_it_had():
    house = ["tit-for-tat", "constant:action=1"]
    write_settings(roster=write_roster(["Zoë", "blue"]), house=house, rounds=10)
    tokens = dict(stored("SELECT name, token FROM tokens"))
    with Class(data=FOLDER) as room:
        assert "event 5 stopped after 2 of its 6 matches; it will be resumed" in room.log
        assert list(room.joins) == ["Zoë"]
        assert tokens["Zoë"] in room.joins["Zoë"]
        status = room.direct("status")
        assert (status["event"], status["finished_matches"]) == (5, 2)
        with room.enter("Zoë", "constant:action=0"):
            result = room.standings()
    # She gets 3 from tit-for-tat and 0 from the defector.
    assert result["Zoë"]["mean_payoff"] == 1.5
