"""A Python agent's own mistakes, and a bad network."""

import subprocess
import threading
from pathlib import Path

import pytest
from product import PATIENCE
from python_play import (
    COPYCAT,
    Playing,
    RemoteRun,
    Scripted,
    play_at,
    program,
    shut_down,
    write_agent,
)
from referee import Referee
from relay import Relay

import hannan

BRIEF_PRACTICE = hannan.Practice(rounds=5)


class Cooperator(hannan.Agent):
    def act(self, match):
        return 0


def test_an_exception_shows_its_traceback_once_and_costs_only_its_own_matches(capsys):
    class Fragile(hannan.Agent):
        def act(self, match):
            return 0 // (match.round - 4 if len(match.actions) == 3 else 1)

    with Referee() as referee:
        playing = play_at(referee, Fragile)
        for game in ("shapley", "shapley", "chicken"):
            referee.result(referee.start(game, ["red", "house:swap"], "--rounds", 10))
        results = shut_down(referee, playing)

    log = capsys.readouterr().err
    assert [result.missed_moves for result in results] == [7, 7, 0]
    assert log.count("Traceback") == log.count("return 0 // (match.round") == 1
    assert log.count("the agent resigned: ZeroDivisionError") == 2
    assert "hannan/seat.py" not in log


@pytest.mark.parametrize("method", ["__init__", "start", "act"])
def test_an_exception_cuts_practice_short(method):
    def fail(*_):
        raise KeyError("lost")

    broken = type("Broken", (Cooperator,), {method: fail})
    with Referee() as referee, pytest.raises(hannan.Error, match=r"cut short.*KeyError: 'lost'"):
        Playing(broken, referee.issue("red"), practice=True).results()


def test_a_function_that_makes_no_agent_costs_only_that_match(capsys):
    agents = [Cooperator(), None]
    with Referee() as referee:
        playing = play_at(referee, agents.pop)
        for _ in range(2):
            referee.result(referee.start("chicken", ["red", "house:swap"], "--rounds", 3))
        results = shut_down(referee, playing)

    assert [result.missed_moves for result in results] == [3, 0]
    assert "returned None, which is no agent" in capsys.readouterr().err


def test_an_exception_in_finish_loses_no_result(capsys):
    class Careless(Cooperator):
        def finish(self, match, result):
            Path("missing/model.bin").read_bytes()

    with Referee() as referee:
        [result] = Playing(Careless, referee.issue("red"), practice=BRIEF_PRACTICE).results()

    assert result.rounds == 5
    assert "`finish` raised FileNotFoundError" in capsys.readouterr().err


def test_an_invalid_move_in_a_timed_match_costs_one_round(capsys):
    matches = []
    with Referee() as referee:
        playing = play_at(
            referee, lambda: Scripted(lambda match: "dear" if match.round == 2 else 0, matches)
        )
        referee.result(referee.start("chicken", ["red", "house:swap"], "--rounds", 4))
        [result] = shut_down(referee, playing)

    assert result.missed_moves == 1
    assert [outcome.substituted for outcome in matches[0].history] == [False, True, False, False]
    assert "round 2: `act` returned 'dear'" in capsys.readouterr().err


def test_a_late_agent_is_told_its_time_and_the_move_made_for_it(capsys):
    too_late = threading.Event()
    matches = []

    def dawdle(_):
        too_late.wait(PATIENCE)
        return 0

    with Referee("--time-base", 0.1, "--time-bank", 0) as referee:
        playing = play_at(referee, lambda: Scripted(dawdle, matches))
        number = referee.start("chicken", ["red", "house:constant"], "--rounds", 1)
        referee.result(number)
        too_late.set()
        [result] = shut_down(referee, playing)

    last = matches[0].last
    assert last.substituted
    assert last.payoff == (6, 7)[last.action]
    assert (result.missed_moves, result.score) == (1, 0)
    assert "you ran out of time (0.11 s were allowed" in capsys.readouterr().err


def learn_by_chance(match):
    """Any outcome seen twice or missed, and any extra draw, changes all later play."""
    recent = sum(outcome.payoff for outcome in match.history[-3:])
    return (int(recent) + len(match.history) + match.random.randrange(2)) % 3


def play_through_relay(options, cuts, lifetime):
    """The cuts made, and then the play as the referee and the agent saw it."""
    matches = []
    with RemoteRun("shapley", ["remote", "swap"], "--history", "h.csv", *options) as referee:
        with Relay(referee.port, cuts, lifetime) as relay:
            results = Playing(
                lambda: Scripted(learn_by_chance, matches), referee.join, host=relay.address
            ).results()
        assert referee.wait() == 0, referee.log
    [match] = matches
    return relay.cuts_made, (Path("h.csv").read_text(), list(match.history), results)


def test_play_over_a_connection_that_is_cut_100_times_equals_uncut_play():
    options = ("--rounds", 1000)
    cuts, play = play_through_relay(options, 100, lifetime=(1000, 2000))

    assert cuts == 100
    assert (0, play) == play_through_relay(options, 0, ())


def test_play_resumes_over_tls_too():
    options = ("--rounds", 200, "--tls")
    # Every other connection only fetches the certificate, and ends before it is cut.
    cuts, play = play_through_relay(options, 10, lifetime=(3000, 5000))

    assert cuts >= 5
    assert (0, play) == play_through_relay(options, 0, ())


def test_a_newer_process_takes_over_in_mid_match_and_the_older_one_stops():
    stuck = write_agent("""
        if match.round == 4:
            print("stuck", file=sys.stderr)
            input()
        return 1
    """)
    matches = []
    with Referee() as referee:
        join = referee.issue("red")
        with program(stuck, join, stdin=subprocess.PIPE) as older:
            older.await_log("joined")
            number = referee.start("chicken", ["red", "house:swap"], "--rounds", 6, "--untimed")
            older.await_log("stuck")
            newer = Playing(lambda: Scripted(lambda _: 0, matches), join)
            referee.result(number)
            with older.popen.stdin as keyboard:
                keyboard.write("\n")
            assert older.wait() == 1
        [result] = shut_down(referee, newer)

    seen = [(past.round, past.action, past.substituted) for past in matches[0].history]
    assert seen == [(3, 1, True), (4, 0, False), (5, 0, False), (6, 0, False)]
    assert result.missed_moves == 0
    assert "a newer process has joined" in older.log


def test_an_agent_waits_for_a_referee_that_does_not_answer_at_first():
    with Referee() as referee, Relay(referee.port, cuts=3, lifetime=(1, 1)) as relay:
        options = {"host": relay.address, "practice": BRIEF_PRACTICE, "wait": PATIENCE}
        [result] = Playing(Cooperator, referee.issue("red"), **options).results()

    assert (relay.cuts_made, result.rounds) == (3, 5)


@pytest.mark.parametrize("security", [(), ("--tls",)])
def test_a_missing_referee_is_reported_in_words(security):
    with Referee(*security) as referee:
        join = referee.issue("red")

    with pytest.raises(hannan.Error, match=f"the referee at {referee.address} did not answer; "):
        Playing(Cooperator, join, wait=0).results()


def test_a_wrong_token_is_refused_with_the_reason():
    with Referee() as referee, pytest.raises(hannan.Error, match="does not know this join string"):
        Playing(Cooperator, f"hannan://guess@{referee.address}").results()


def test_a_revoked_agent_stops_and_cannot_return():
    with Referee() as referee:
        join = referee.issue("red")
        playing = Playing(Cooperator, join)
        referee.await_log("red joined")
        referee.admin("revoke", "red")

        with pytest.raises(hannan.Error, match="this join string has been revoked"):
            playing.results()
        with pytest.raises(hannan.Error, match="revoked"):
            Playing(Cooperator, join).results()


def test_a_wrong_fingerprint_keeps_the_token_from_being_sent():
    with Referee("--tls") as referee, Relay(referee.port) as relay:
        join = referee.issue("red").split("#")[0] + "#" + "0" * 64
        with pytest.raises(hannan.Error, match="so the token was not sent"):
            Playing(Cooperator, join, host=relay.address).results()

    # The one that fetched the certificate.
    assert relay.connections == 1
    assert "red joined" not in referee.log


def test_a_certificate_from_an_authority_is_checked_by_trust_and_name(monkeypatch):
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem"
    names = "-out cert.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([*request.split(), *names.split()], check=True, capture_output=True)

    def exit_code(*options):
        with program(COPYCAT, join, "--practice", "--rounds", 1, "--wait", 0, *options) as agent:
            return agent.wait()

    with Referee(
        "--certificate", "cert.pem", "--key", "key.pem", "--advertise", "localhost"
    ) as referee:
        join = referee.issue("red")
        assert join.endswith("#ca")
        assert exit_code() == 1
        monkeypatch.setenv("GRPC_DEFAULT_SSL_ROOTS_FILE_PATH", "cert.pem")
        assert exit_code() == 0
        assert exit_code("--host", "127.0.0.1") == 1


def test_a_web_proxy_is_not_used(monkeypatch):
    with Referee() as referee, Relay(referee.port) as proxy:
        join = referee.issue("red")
        for name in ("no_proxy", "no_grpc_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("grpc_proxy", f"http://{proxy.address}")
        with program(COPYCAT, join, "--practice", "--rounds", 1) as agent:
            assert agent.wait() == 0

    assert not proxy.traffic
