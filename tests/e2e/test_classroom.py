"""Tournaments with entrants in processes of their own."""

import collections
import contextlib
import os
import signal
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from product import HANNAN, ROOT, hannan, hannan_json, refusal
from referee import Process, Referee
from tournaments import Class, by_name, exported, read_handout, write_roster, write_settings

STUDENT = Path(__file__).with_name("student.py")


def student(join, habit="", **options):
    return Process(sys.executable, STUDENT, join, env={**os.environ, "HABIT": habit}, **options)


def payoffs(standings):
    return [own["mean_payoff"] for own in standings.values()]


def test_guests_score_as_the_same_agents_do_in_the_house_whatever_the_timing():
    settings = {"game": "shapley", "rounds": 3000, "noise": 0.05, "seed": 7}
    in_house = hannan_json("tournament", write_settings(house=["hedge", "rm+", "swap"], **settings))

    write_settings(roster=write_roster(["red", "blue"]), house=["swap"], **settings)
    with Class() as room, room.enter("red", "hedge") as red:
        assert room.direct("status")["missing"] == ["blue"]
        red.popen.send_signal(signal.SIGSTOP)
        with room.enter("blue", "rm+") as blue:
            assert room.direct("pause")["stage"] == "paused"
            red.popen.send_signal(signal.SIGCONT)
            room.direct("resume")
            assert payoffs(room.standings()) == payoffs(by_name(in_house))
            assert (red.wait(), blue.wait()) == (0, 0)


def test_the_lobby_counts_only_live_entrants_and_a_latecomer_meets_everyone():
    write_settings(roster=write_roster(["red", "late", "gone"]), house=["tit-for-tat"], rounds=9)
    with Class() as room, room.enter("red", "constant") as red:
        with room.enter("gone", "constant"):
            assert room.direct("status")["present"] == ["red", "gone"]
        room.await_log("gone is disconnected")
        assert room.direct("status")["missing"] == ["late", "gone"]

        red.popen.send_signal(signal.SIGSTOP)
        assert room.direct("begin")["matches"] == 2
        with room.enter("late", "constant"):
            assert room.direct("admit", "late")["matches"] == 6
            red.popen.send_signal(signal.SIGCONT)
            result = room.standings()
    assert [own["matches"] for own in result.values()] == [4, 4, 4, 0]
    assert result["gone"]["mean_payoff"] is None


@pytest.mark.parametrize(("players", "times_in_each_seat"), [(1, 1), (3, 2)])
def test_a_latecomer_leaves_everyones_seats_balanced(players, times_in_each_seat):
    house = ["hedge", "swap", "random"]
    write_settings(
        game=f"random:players={players}", roster=write_roster(["red", "late"]), house=house
    )
    with Class() as room, room.enter("red", "constant") as red:
        red.popen.send_signal(signal.SIGSTOP)
        room.direct("begin")
        with room.enter("late", "constant"):
            room.direct("admit", "late")
            red.popen.send_signal(signal.SIGCONT)
            room.standings()
    seats = collections.Counter((row["name"], row["player"]) for row in room.exported("matches"))
    assert seats == {
        (name, player): 1 if name == "late" else times_in_each_seat
        for name in ["red", "late", *house]
        for player in range(players)
    }


def test_a_removed_entrant_forfeits_and_changes_nobody_elses_mean():
    write_settings(roster=write_roster(["red"]), house=["tit-for-tat", "constant"], rounds=5000)
    with Class() as room, student(room.joins["red"], "hangs"):
        room.await_log("begins as event")
        room.admin("revoke", "red")
        result = room.standings()
    assert result["red"]["forfeits"] == 4
    assert result["red"]["mean_payoff"] < 0.01
    for name in ("tit-for-tat", "constant"):
        assert (result[name]["mean_payoff"], result[name]["counted_matches"]) == (3, 2)
    hannan("verify", "--data", room.data)


def test_one_forfeit_leaves_only_that_match_out_of_the_opponents_mean():
    write_settings(roster=write_roster(["red"]), house=["tit-for-tat", "constant"], rounds=10)
    with Class() as room, student(room.joins["red"], "throws in one seat"):
        result = room.standings()
    assert (result["red"]["forfeits"], result["red"]["counted_matches"]) == (2, 4)
    assert result["constant"]["counted_matches"] == 3
    scored = [row["score"] for row in room.exported("rounds") if row["missed"]]
    assert scored == [0] * 16


def test_someone_who_is_practising_is_not_in_and_a_new_join_string_reaches_the_handout():
    write_settings(roster=write_roster(["red"]), house=["swap"])
    with Class() as room:
        join = room.issue("red")
        assert read_handout(room.data) == {"red": join}
        hannan("agent", "swap", "--join", join, "--practice", "--rounds", 5)
        assert room.direct("status")["stage"] == "lobby"


def test_a_new_join_string_leaves_the_rest_of_an_edited_handout_as_it_is():
    write_settings(roster=write_roster(["red", "blue"]), house=["swap"])
    with Class() as room:
        handout = Path(room.data, "join-strings.csv")
        edited = "partner;Name;join;seat\nblue;red;{red};A1\nred;blue;{blue};B2\n"
        handout.write_text(edited.format(**room.joins))
        joins = room.joins | {"blue": room.issue("blue")}
        assert handout.read_text("utf-8-sig") == edited.format(**joins)


def test_names_with_commas_are_told_apart_and_no_export_overwrites_the_roster():
    write_settings(roster=write_roster(["Red, A", "Blue, B"]), house=["swap", "hedge"])
    with Class() as room:
        room.direct("begin")
        room.standings()
    assert "Absent: Red, A; Blue, B." in hannan("standings", "--data", room.data).stdout

    roster = Path("class.csv").read_bytes()
    assert "the tournament's roster" in refusal("export", "--data", room.data, "--out", "class.csv")
    assert Path("class.csv").read_bytes() == roster


def test_practice_has_the_noise_of_the_tournament_unless_play_is_mixed():
    write_settings(roster=write_roster(["red"]), house=["swap"], noise=1)
    with Class() as room:
        options = ("--join", room.joins["red"], "--practice", "--opponent", "constant")
        noisy = hannan("agent", "constant", *options)
        mixed = hannan("agent", "constant", *options, "--feedback", "mixed")

    # Both always mean to cooperate, which pays 3. Two defections pay 1.
    assert "score 1 a round" in noisy.stdout
    assert "score 3 a round" in mixed.stdout


def test_a_remote_referees_join_string_stays_out_of_the_local_handout(monkeypatch):
    write_settings(roster=write_roster(["red"]), house=["swap"])
    with Class(data=Path(os.environ["XDG_DATA_HOME"], "hannan")) as room, Referee() as remote:
        monkeypatch.setenv("HANNAN_ADMIN", Path(remote.data, "admin-join").read_text())
        assert remote.address in hannan("admin", "issue", "red").stdout
        assert read_handout(room.data) == room.joins


def test_another_section_of_the_course_is_another_event():
    for name in ("red", "blue"):
        write_settings(roster=write_roster([name]), house=["swap"], rounds=5)
        with Class() as room, room.enter(name, "swap"):
            assert name in room.standings()


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_the_same_command_resumes_and_agents_come_back(ending):
    write_settings(roster=write_roster(["red", "blue"]), house=["swap", "random"], rounds=50)
    with Class() as first, first.enter("red", "swap") as red:
        red.popen.send_signal(signal.SIGSTOP)
        with first.enter("blue", "hedge"):
            while first.direct("status")["finished_matches"] < 6:
                pass
            first.popen.send_signal(ending)
            first.wait()
            kept = first.exported("matches")
            with Class(listen=first.address) as second:
                assert second.joins == first.joins
                red.popen.send_signal(signal.SIGCONT)
                result = second.standings()
    assert [(own["matches"], own["missed_moves"]) for own in result.values()] == [(6, 0)] * 4
    assert [row for row in second.exported("matches") if row in kept] == kept


def test_roles_fix_seats_and_only_a_public_game_shows_the_other_table():
    write_roster([("red", "row"), ("blue", "Column")], header=("name", "role"))
    for is_public, tables in ((False, "None"), (True, "(((3.0, 5.0), (0.0, 1.0)), ((3.0, 0.0)")):
        write_settings(roster="class.csv", rounds=3, hidden_length=True, public=is_public)
        with (
            Class() as room,
            room.enter("red", "swap"),
            student(room.joins["blue"], "peeks") as blue,
        ):
            room.standings()
            blue.wait()
        assert [row["name"] for row in room.exported("matches")] == ["red", "blue"]
        assert blue.output.startswith(f"30 {tables}")


def test_a_standing_referee_holds_the_same_tournament_and_names_stay_text():
    names = ["=1+1", "<b>x</b>"]
    write_settings(roster=write_roster(names), rounds=5)
    with Referee() as referee:
        referee.admin("tournament", "open", "t.toml")
        joins = read_handout(referee.data)
        assert list(joins) == ["'=1+1", "<b>x</b>"]
        starter = ROOT / "examples/classroom/starter.py"
        with (
            Process(HANNAN, "agent", "constant", "--join", joins["'=1+1"]),
            Process(sys.executable, starter, joins["<b>x</b>"]),
        ):
            referee.await_log("has finished")
        assert [row["name"] for row in exported("grades", "--data", referee.data)] == names
        for table in ("grades", "matches"):
            assert '"\'=1+1"' in hannan("export", table, "--data", referee.data).stdout


def hold_class(habits, data):
    """The scores in each match, by its entrants' names. `returns` is killed and restarted."""
    with (
        Class("--time-bank", 15, "--time-per-move", 0.002, data=data) as room,
        contextlib.ExitStack() as running,
    ):
        # On a busy machine, Python alone can take longer to start than the bank lasts.
        successors = {
            name: running.enter_context(student(room.joins[name], "stands by", stdin=PIPE))
            for name, habit in habits.items()
            if habit == "returns"
        }
        for successor in successors.values():
            successor.await_log("standing by")
        students = {
            name: running.enter_context(student(join, habits.get(name, "")))
            for name, join in room.joins.items()
        }
        room.await_log("begins as event")
        for name, successor in successors.items():
            students[name].popen.kill()
            with successor.popen.stdin as cue:
                cue.write("\n")
        standings = room.standings()
    rows = room.exported("matches")
    pairs = zip(rows[::2], rows[1::2], strict=True)
    scores = {(one["name"], two["name"]): (one["score"], two["score"]) for one, two in pairs}
    return standings, scores


def test_a_class_of_60_finishes_despite_its_worst_and_the_others_play_as_in_a_clean_run():
    names = [f"team {number}" for number in range(60)]
    write_settings(roster=write_roster(names), rounds=20, seed=3)
    habits = ["hangs", "crashes", "throws", "errs", "returns", "dawdles"]
    standings, scores = hold_class(dict(zip(names, habits, strict=False)), "troubled")
    _, clean_scores = hold_class({}, "clean")

    assert len(scores) == 60 * 59
    assert [standings[name]["forfeits"] for name in names[:6]] == [118, 118, 118, 0, 0, 0]
    assert [standings[name]["missed_moves"] for name in names[3:]] == [118] + [0] * 56
    for pair, clean in clean_scores.items():
        if set(pair).isdisjoint(names[:5]):
            assert scores[pair] == clean
    hannan("verify", "--data", "troubled")
