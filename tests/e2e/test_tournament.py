"""Schedules, scores, rosters and records, in tournaments that need no connection."""

import collections
import contextlib
import json
import os
import random
import resource
import signal
import sqlite3
import subprocess
from pathlib import Path

import numpy as np
import pytest
from product import HANNAN, ROOT, hannan, hannan_json, refusal
from referee import Process
from scipy import stats
from tournaments import by_name, exported, write_settings

DEFECTOR = "constant:action=1"
CLASSICS = ["tit-for-tat", "tit-for-two-tats", "grim-trigger", "win-stay-lose-shift", DEFECTOR]


def standings(*options, **settings):
    return by_name(hannan_json("tournament", write_settings(**settings), *options))


def database():
    return Path(os.environ["XDG_DATA_HOME"], "hannan/hannan.sqlite")


def alter(statement):
    with contextlib.closing(sqlite3.connect(database(), isolation_level=None)) as connection:
        connection.execute(statement)


def test_the_classic_strategies_score_as_worked_out_by_hand():
    result = standings(house=CLASSICS, rounds=200)
    # Suckered once, twice, once and in every other round, for 0; otherwise both defect, for 1.
    suckered = dict(zip(CLASSICS, [1, 2, 1, 100], strict=False))
    for name, times in suckered.items():
        against_defector = (200 - times) / 200
        scores = [3] * 6 + [against_defector] * 2
        assert result[name]["mean_payoff"] == pytest.approx(np.mean(scores))
        assert result[name]["margin"] == pytest.approx(stats.t.ppf(0.975, 7) * stats.sem(scores))
        assert result[name]["head_to_head"][DEFECTOR] == against_defector
        assert result[DEFECTOR]["head_to_head"][name] == (5 * times + 200 - times) / 200
    assert [own["rank"] for own in result.values()] == [1, 1, 3, 4, 5]


def test_a_seed_repeats_an_event_and_a_secret_one_is_revealed_at_the_end():
    settings = {"game": "random:actions=3", "house": ["swap", "hedge"], "noise": 0.1}
    first = hannan_json("tournament", write_settings(**settings))
    assert len(first["seed"]) == 32
    assert standings(**settings, seed=first["seed"]) == by_name(first)
    assert standings("--again", **settings) != by_name(first)


def test_a_finished_event_is_not_played_again_unless_asked():
    first = standings(house=["swap", "random"])
    assert standings(house=["swap", "random"]) == first
    assert by_name(hannan_json("standings")) == first
    assert len(exported("events")) == 1


def test_noise_changes_the_stated_share_of_moves():
    standings(house=["constant", "constant:action=0"], rounds=5000, noise=0.1, seed=1)
    flips = [row["action"] for row in exported("rounds")]
    assert np.mean(flips) == pytest.approx(0.1, abs=4 * (0.09 / len(flips)) ** 0.5)


def test_hidden_lengths_are_geometric():
    standings(house=["constant", "random"], rounds=20, hidden_length=True, repetitions=500, seed=1)
    lengths = [row["rounds"] for row in exported("matches") if row["player"] == 0]
    assert np.mean(lengths) == pytest.approx(20, abs=4 * 20 / 1000**0.5)
    assert lengths.count(1) == pytest.approx(50, abs=4 * 50**0.5)


def test_groups_give_everyone_every_seat_equally_often():
    standings(game="public-goods", house=CLASSICS, rounds=5, repetitions=4)
    rows = exported("matches")
    assert set(collections.Counter((row["name"], row["player"]) for row in rows).values()) == {4}
    assert len({(row["match"], row["name"]) for row in rows}) == len(rows) == 5 * 3 * 4


def test_a_room_is_one_match_for_everyone():
    standings(game="el-farol", format="room", house=[*CLASSICS, "swap", "hedge"])
    assert [row["match"] for row in exported("matches")] == [0] * 7


def test_several_games_and_every_feedback_are_stored_whole():
    Path("own.csv").write_text('"1,2","3,4"\n"5,6","7,8"\n')
    games = ["own.csv", "cournot", "chicken"]
    standings(games=games, house=["random", "gradient"], rounds=700)
    standings(games=games, house=["random", "gradient"], rounds=700, feedback="mixed")
    Path("own.csv").unlink()
    assert hannan("verify").stdout.count("6 of 6 finished matches") == 2
    paid = [row["payoff"] for row in exported("rounds") if (row["match"], row["player"]) == (3, 1)]
    assert np.mean(paid) == pytest.approx(exported("matches")[7]["score"])


def test_the_example_lesson_rehearses_and_stores_nothing():
    report = hannan("tournament", ROOT / "examples/classroom/lesson.toml", "--rehearse").stdout
    assert "Team Green" in report
    assert "Head to head" in report
    assert not database().exists()


def rehearsed_names(roster):
    Path("class.csv").write_bytes(roster.encode())
    return sorted(standings("--rehearse", roster="class.csv", rounds=1))


@pytest.mark.parametrize(
    "roster",
    [
        "name\nÉlan Nord\nSüd Ost\n",
        "\ufeffID;Student Name;Mark\r\n1;Élan Nord;1,5\r\n;;\r\n2; Süd Ost ;2\r\n",
        "Game theory, spring\n\nFULL_NAME,Group\nÉlan Nord,a\n\nSüd Ost,b\n",
        "Students\nName,Group\nÉlan Nord,a\nSüd Ost,b\n",
        "Course,A1\nName,Game theory\n\nStudent,ID\nÉlan Nord,1\nStudent,ID\nSüd Ost,2\n",
        "Name,Last name\nÉlan Nord,Nord\nSüd,Ost\n",
        "Surname\tFirst name\tID\nNord\tÉlan\t1\nOst\tSüd\t2\n",
        "| name | id |\n|---|--:|\n| Élan Nord | 1 |\n| Süd Ost | 2 |\n",
        'Student,ID\n"    Points Possible",\nÉlan Nord,1\n"Süd Ost",2\n',
        "name\nÉlan Nord\nSüd Ost\nTotal: 2\n",
        "name,mark\nÉlan Nord,1\nSubtotal,1\nSüd Ost,2\n\nGRAND TOTAL,3\n",
        "name,mail\r\r\nÉlan Nord,e\r\r\nSüd Ost,\r\r\n",
        'name,note\nÉlan Nord,"two\nlines"\nSüd Ost,\n',
        "name,mark\nÉlan Nord,1\nSubtotal,1\nSüd Ost,\n",
        "id,name\n7,Élan Nord\n8,Süd Ost\nTotal,2\n",
    ],
)
def test_rosters_load_alike_however_they_were_saved(roster):
    assert rehearsed_names(roster) == ["Süd Ost", "Élan Nord"]


def test_a_name_that_only_resembles_a_heading_or_a_total_is_an_entrant():
    names = ["Team Ω", "Team 🚀", "Total Recall", "Wing Sum"]
    assert rehearsed_names("\n".join(["name", *names])) == names


def test_a_lone_name_below_a_gap_is_an_entrant_if_the_list_goes_on():
    assert rehearsed_names("name,id\nblue,1\n\ngreen,\nred,3\n") == ["blue", "green", "red"]


@pytest.mark.parametrize(
    ("roster", "message"),
    [
        ("name\nred\nblue\nRed\n", 'class.csv:4: "Red" is also on line 2'),
        ("name,id\nred,1\n,2\n", "class.csv:3: the row has no name"),
        ("```csv\nname\nred\nblue\n```\n", "class.csv:1: this is a Markdown code fence"),
        ("name\nred\nblue\n```\n", "class.csv:4: this is a Markdown code fence"),
        ("red\nblue\n", "found no names under a heading"),
        ("name,role\nred,Row\nblue,Colum\n", 'the roster gives "blue" the role "Colum"'),
        ("Students\nSpring\nname\nred\n", "class.csv:3: this looks like a second header"),
        ("name,mark\nred,1\nblue,3\nAverage,2\n", 'class.csv:4: "Average" may sum up'),
        ("team\nred\nTotal 90\nblue\n", 'class.csv:3: "Total 90" may sum up'),
        ("name\nred\nblue\n2 students\n", 'class.csv:4: "2 students" may sum up'),
        ("name,id\nred,1\nblue,2\n\nSaved in May\n", 'class.csv:5: "Saved in May" may be a note'),
    ],
)
def test_a_bad_roster_is_refused_with_its_place(roster, message):
    Path("class.csv").write_text(roster)
    assert message in refusal("tournament", write_settings(roster="class.csv"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("round = 5", 't.toml:3: unknown setting "round"; did you mean "rounds"?'),
        ("noise = 5", "t.toml:3: noise must be a number from 0 to 1"),
        pytest.param(f'games = "{"x" * 300}"', "t.toml:3: unknown game", id="too long for a file"),
        ('seed = ""', "t.toml:3: the seed is empty"),
        ("format = room", "t.toml:3: this is not TOML"),
        ('feedback = "payoff"', "swap cannot play under payoff feedback"),
        ('format = "room"\nroster = "missing.csv"', "missing.csv: cannot read"),
    ],
)
def test_a_bad_setting_is_refused_with_its_line(line, message):
    Path("t.toml").write_text(f'game = "chicken"\nhouse = ["swap", "random"]\n{line}\n')
    assert message in refusal("tournament", "t.toml")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE seats SET score = score + 0.001 WHERE match = 1 AND seat = 0",
        "UPDATE seats SET missed_moves = 3 WHERE match = 1",
        "UPDATE rounds SET data = (SELECT data FROM rounds WHERE match = 0) WHERE match = 1",
        "UPDATE rounds SET data = substr(data, 1, length(data) - 1) WHERE match = 1",
        "DELETE FROM rounds WHERE match = 1",
    ],
)
def test_verify_fails_on_an_altered_record(statement):
    standings(house=["random", "swap"], seed=1)
    hannan("verify")
    alter(statement)
    assert "match 1: " in hannan("verify", exit_code=1).stdout


def test_a_newer_format_is_refused_and_left_as_it_is():
    standings(house=["random", "swap"])
    alter("PRAGMA user_version = 99")
    before = database().read_bytes()
    for command in (["tournament", "t.toml"], ["export"], ["verify"]):
        assert "from a newer Hannan" in hannan(*command, exit_code=1).stderr
    assert database().read_bytes() == before


def test_a_full_disk_stops_the_event_and_loses_nothing():
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000))

    settings = write_settings(house=["random", "swap"], rounds=5000, repetitions=200)
    command = [HANNAN, "tournament", settings]
    full = subprocess.run(command, preexec_fn=limit_file_size, capture_output=True, check=False)
    assert full.returncode == 1
    assert b"writing failed" in full.stderr
    kept = exported("matches")
    hannan("tournament", settings)
    assert exported("matches")[: len(kept)] == kept
    assert "400 of 400" in hannan("verify").stdout


def test_after_each_of_50_kills_no_finished_match_is_lost_or_played_twice():
    settings = write_settings(house=["random", "swap", "hedge"], rounds=2000, repetitions=200)
    environment = {**os.environ, "SPDLOG_LEVEL": "debug"}
    moments = random.Random(1)
    kept = {}
    for _ in range(50):
        again = ["--again"] if len(kept) == 2 * 1200 else []
        kept = {} if again else kept
        with Process(HANNAN, "tournament", settings, *again, env=environment) as referee:
            referee.await_log("begins as event")
            for _ in range(min(moments.randrange(8), 1200 - len(kept) // 2)):
                referee.await_log("stored match")
        stored = {(row["match"], row["player"]): row for row in exported("matches")}
        shown = {int(line.split()[-1]) for line in referee.log.split("\n") if "stored m" in line}
        assert stored | kept == stored
        assert all((match, 0) in stored and (match, 0) not in kept for match in shown)
        kept = stored
    hannan("verify")
    result = by_name(json.loads(hannan("tournament", settings, "--json").stdout))
    assert [own["matches"] for own in result.values()] == [800] * 3
    assert "1200 of 1200" in hannan("verify").stdout
