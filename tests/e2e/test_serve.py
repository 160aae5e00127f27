"""A standing referee, with C++ agents in processes of their own."""

import hashlib
import json
import os
import signal
import ssl
import stat
import subprocess
from pathlib import Path

import pytest
from product import BUILD, HANNAN, hannan, hannan_json, refusal
from referee import Process, Referee
from relay import Relay


def joined(referee, name, agent="swap", *options):
    process = Process(HANNAN, "agent", agent, "--join", referee.issue(name), *options)
    process.await_log("joined")
    return process


def failure_of_agent(join, *options):
    return hannan("agent", "swap", "--join", join, *options, exit_code=1).stderr


def assert_equals_run(match, game, agents, *options):
    seats = [word for agent in agents for word in ("-a", agent)]
    run = hannan_json("run", game, *seats, *options, "--in-process")
    assert match["failure"] == ""
    for seat, player in zip(match["seats"], run["players"], strict=True):
        assert seat["missed_moves"] == 0
        assert seat["swap_regret"] == player["swap_regret"]
        assert seat["score"] == pytest.approx(player["average_payoff"])


def test_many_matches_at_once_each_equal_their_own_run():
    with Referee() as referee, joined(referee, "red"), joined(referee, "blue", "hedge"):
        options = ["--rounds", 100, "--seed", 10, "--copies", 50, "--watch", "--json"]
        lines = referee.admin("start", "shapley", "-a", "red", "-a", "blue", *options).stdout
        matches = [json.loads(line) for line in lines.splitlines()]
    assert len(matches) == 50
    for copy in (0, 49):
        options = ["--rounds", 100, "--seed", 10 + copy]
        assert_equals_run(matches[copy], "shapley", ["swap", "hedge"], *options)


def test_a_connection_cut_100_times_gives_the_play_of_an_uncut_one():
    options = ["--rounds", 2500, "--seed", 3]
    with (
        Referee() as referee,
        Relay(referee.port, cuts=100, lifetime=(1000, 1800)) as relay,
        joined(referee, "red", "swap", "--host", relay.address),
    ):
        match = referee.result(referee.start("shapley", ["red", "house:hedge"], *options))
    assert relay.cuts_made == 100
    assert_equals_run(match, "shapley", ["swap", "hedge"], *options)


def test_a_restarted_process_takes_over_in_mid_match_and_the_old_one_stops():
    with Referee() as referee:
        join = referee.issue("red")
        with Process(HANNAN, "agent", "swap", "--join", join) as old:
            old.await_log("joined")
            old.popen.send_signal(signal.SIGSTOP)
            match = referee.start("chicken", ["red", "house:swap"], "--rounds", 50)
            with Process(HANNAN, "agent", "swap", "--join", join):
                assert referee.result(match)["seats"][0]["missed_moves"] == 0
                old.popen.send_signal(signal.SIGCONT)
                assert old.wait() == 1
    assert "a newer process has joined" in old.log


def test_a_match_ends_without_an_agent_that_dies_in_mid_move():
    with Referee("--time-base", 0.05, "--time-bank", 0.05) as referee:
        with joined(referee, "red") as agent:
            agent.popen.send_signal(signal.SIGSTOP)
            match = referee.start("prisoners-dilemma", ["red", "house:constant"], "--rounds", 500)
        red, house = referee.result(match)["seats"]
    assert (red["missed_moves"], red["score"]) == (500, 0)
    assert house["missed_moves"] == 0


def test_only_live_entrants_count_as_present():
    with Referee() as referee:
        with joined(referee, "red"):
            assert referee.overview()["entrants"][0]["connected"]
        referee.await_log("red is disconnected")
        assert "away" in referee.admin("list").stdout
        assert (
            "red is not connected"
            in referee.admin("start", "chicken", "-a", "red", exit_code=2).stderr
        )


def test_a_cancelled_match_is_reported_to_its_agents_and_its_watcher():
    with Referee() as referee, joined(referee, "red") as agent:
        match = referee.start("chicken", ["red"], "--rounds", "1e9")
        assert referee.overview()["matches_in_play"] == 1
        referee.admin("cancel", match)
        agent.await_log("the organiser cancelled it")
        assert referee.result(match, exit_code=1)["failure"] == "the organiser cancelled it"


def test_sigterm_ends_matches_and_lets_agents_exit_cleanly():
    with Referee() as referee, joined(referee, "red") as agent:
        referee.start("chicken", ["red", "house:swap"], "--rounds", "1e9")
        referee.popen.terminate()
        assert (referee.wait(), agent.wait()) == (0, 0)
        assert "the referee shut down" in agent.log
        assert "no referee is running" in referee.admin("list", exit_code=1).stderr


def test_wrong_replaced_and_revoked_tokens_are_refused_with_a_reason():
    with Referee() as referee:
        assert "does not know" in failure_of_agent(f"hannan://wrong@{referee.address}")
        first = referee.issue("red")
        with joined(referee, "red") as agent:
            assert "does not know" in failure_of_agent(first)
            referee.admin("revoke", "red")
            assert agent.wait() == 1
    assert "revoked" in agent.log
    assert first.split("//")[1].split("@")[0] not in referee.log


def test_an_agents_token_does_not_administer(monkeypatch):
    with Referee() as referee:
        monkeypatch.setenv("HANNAN_ADMIN", referee.issue("red"))
        assert "not this referee's admin token" in hannan("admin", "list", exit_code=1).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("start chiken -a house:swap", 'did you mean "chicken"'),
        ("start chicken -a rde -a house:swap", 'did you mean "red"'),
        ("start chicken -a house:hedge --feedback payoff", "cannot play under payoff"),
        ("start chicken -a house:swap --copies 1e6", "number of copies"),
        ("issue house:me", "cannot be a name"),
        ("issue twin twin", "named twice"),
        ("watch 99", "no record of match 99"),
    ],
)
def test_a_bad_admin_request_is_refused_and_changes_nothing(arguments, message):
    with Referee() as referee:
        referee.issue("red")
        before = referee.overview()
        assert message in referee.admin(*arguments.split(), exit_code=2).stderr
        assert referee.overview() == before


def test_a_second_referee_shares_neither_folder_nor_port():
    with Referee() as referee:
        same_folder = hannan("serve", "--data", referee.data, "--listen", ":0", exit_code=1)
        same_port = hannan("serve", "--data", "other", "--listen", referee.address, exit_code=1)
        assert "another referee is using" in same_folder.stderr
        assert "the port is taken" in same_port.stderr
        referee.admin("list")


def test_an_agent_with_no_referee_says_so_in_a_sentence():
    with Referee() as referee:
        join = referee.issue("red")
    assert f"the referee at {referee.address} did not answer" in failure_of_agent(join, "--wait", 0)
    assert "set HANNAN_JOIN" in refusal("agent", "swap")


def test_practice_prints_the_score_and_reaches_no_file():
    with Referee() as referee:
        practice = ["agent", "constant", "--join", referee.issue("red"), "--practice"]
        # Cooperating with a cooperator pays 3, and defecting would have paid 2 more each round.
        assert (
            "score 3 a round over 10 rounds, external regret 20"
            in hannan(*practice, "--opponent", "constant", "--rounds", 10).stdout
        )
        for game in ("/etc/hostname", "random:actions=4000"):
            assert "game" in hannan(*practice, "--game", game, exit_code=1).stderr


def test_practice_cannot_take_over_a_real_match():
    with Referee() as referee:
        join = referee.issue("red")
        with Process(HANNAN, "agent", "swap", "--join", join) as agent:
            agent.await_log("joined")
            referee.start("chicken", ["red"], "--rounds", "1e9")
            assert "real match in play" in failure_of_agent(join, "--practice")
            assert referee.overview()["entrants"][0]["connected"]


def test_files_are_found_in_the_admins_folder(monkeypatch):
    with Referee(data=Path("data").resolve()) as referee:
        Path("elsewhere").mkdir()
        monkeypatch.chdir("elsewhere")
        Path("prices.csv").write_text("a,b\n1,1\n2,1\n1,1\n")
        Path("game.nfg").write_text('NFG 1 R "" { "a" } { 2 } 1 2')
        for game in ("game.nfg", "stock-market:prices=prices.csv"):
            assert referee.result(referee.start(game, ["house:gradient"], "--rounds", 2))["ended"]


def test_an_address_off_loopback_turns_on_tls_with_a_lasting_certificate():
    with Referee("--advertise", "games.example.org") as referee:
        join = referee.issue("red")
        certificate = ssl.get_server_certificate(("127.0.0.1", referee.port))
        hannan("agent", "swap", "--join", join, "--host", "127.0.0.1", "--practice", "--rounds", 9)
        for name in ("identity.pem", "admin-join"):
            assert stat.S_IMODE((Path(referee.data) / name).stat().st_mode) == 0o600
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert(certificate)).hexdigest()
    assert join.endswith(f"@games.example.org:{referee.port}#{fingerprint}")
    with Referee("--tls") as again:
        assert again.issue("red").endswith(fingerprint)


def test_a_wrong_fingerprint_is_refused_before_the_token_is_sent():
    with Referee("--tls") as referee:
        join = referee.issue("red").split("#")[0] + "#" + "0" * 64
        assert "the token was not sent" in failure_of_agent(join)
    assert "joined" not in referee.log


def test_an_own_certificate_is_checked_by_its_authority_and_name(monkeypatch):
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out own.pem -subj /CN=localhost"
    subprocess.run(["openssl", *request.split()], check=True, capture_output=True)
    options = ["--certificate", "own.pem", "--key", "key.pem", "--advertise", "localhost"]
    with Referee(*options) as referee:
        join = referee.issue("red")
        assert "trusted here" in failure_of_agent(join, "--wait", 0)
        monkeypatch.setenv("GRPC_DEFAULT_SSL_ROOTS_FILE_PATH", str(Path("own.pem").resolve()))
        hannan("agent", "swap", "--join", join, "--practice", "--rounds", 9)


def test_a_remote_seat_prints_a_join_string_and_waits():
    options = ["--rounds", 50, "--json"]
    with Process(HANNAN, "run", "chicken", "-a", "remote", "-a", "swap", *options) as run:
        join = run.await_log("hannan://").strip()
        hannan("agent", "hedge", "--join", join)
        assert run.wait() == 0
    here = hannan_json("run", "chicken", "-a", "hedge", "-a", "swap", "--rounds", 50)
    assert json.loads(run.output)["joint"] == here["joint"]


def test_a_web_proxy_in_the_environment_is_not_used():
    environment = {**os.environ, "http_proxy": "http://127.0.0.1:9", "no_proxy": ""}
    with Process(HANNAN, "run", "chicken", "-a", "swap", "--rounds", 9, env=environment) as run:
        assert run.wait() == 0


def test_the_cpp_example_copies_its_opponent():
    agents = ["-a", f"cmd:{BUILD}/examples/copycat", "-a", "constant:action=defect"]
    result = hannan_json("run", "prisoners-dilemma", *agents, "--rounds", 10)
    # One round as the sucker, for 0, and nine of mutual defection, for 1 each.
    assert result["players"][0]["average_payoff"] == 0.9


@pytest.mark.parametrize("agent", ["swap", f"cmd:{BUILD}/examples/copycat"])
def test_check_agent_passes_a_sound_agent(agent):
    report = hannan("check-agent", agent).stdout
    assert "pass  plays the same with cuts as without" in report
    assert "median" in report
    assert "FAIL" not in report


def test_check_agent_names_the_rule_that_is_broken():
    report = hannan("check-agent", f"cmd:{HANNAN} agent swap; exit 4", exit_code=1).stdout
    assert "FAIL  stops when nothing is left to play" in report
