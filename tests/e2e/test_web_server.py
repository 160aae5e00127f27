"""What the referee's pages refuse, limit and keep secret, seen with no browser."""

import contextlib
import json
import socket
import stat
from pathlib import Path

import pytest
from live import WITH_ROOM, site_of, snapshots
from product import hannan
from referee import Referee
from tournaments import Class, write_roster, write_settings

DEFECTOR = "constant:action=1"


@pytest.fixture
def lobby():
    write_settings(roster=write_roster(["Ada", "Bo"]), house=["tit-for-tat", DEFECTOR], rounds=20)
    with Class(*WITH_ROOM) as lesson:
        yield lesson


def write_roles(*roles):
    return write_roster(zip(["Ada", "Bo"], roles, strict=True), header=("name", "role"))


def is_cut_off(connection):
    """Waits for the server to close a connection, and says whether it did so with no answer."""
    with contextlib.suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


def test_nothing_is_told_or_done_without_the_token(lobby):
    site = site_of(lobby)
    entrants_token = lobby.joins["Ada"].split("//")[1].split("@")[0]
    for wrong in ["", "Bearer ", f"Bearer {site.token[:-1]}", f"Bearer {entrants_token}"]:
        for path in ["/events", "/grades.csv", "/report.html", "/match/0", "/entrant/0"]:
            assert site.status(path, Authorization=wrong) == 401
        for path in ["/begin", "/pause", "/resume", "/admit", "/remove", "/"]:
            assert site.status(path, "POST", "Ada", Authorization=wrong) == 401
    assert site.status("/begin") == 404
    assert lobby.direct("status")["missing"] == ["Ada", "Bo"]
    assert site.token.encode() not in site.read("/")


def test_another_origin_or_host_name_is_refused_even_with_the_token(lobby):
    site = site_of(lobby)
    port = site.address[1]
    for origin in ["http://example.org", "null", f"http://127.0.0.1:{port + 1}"]:
        assert site.status("/begin", "POST", Origin=origin) == 403
    for host in [f"example.org:{port}", "127.0.0.1.example.org", "localhost.example.org", ""]:
        assert site.status("/begin", "POST", Host=host) == 403
        assert site_of(lobby, "room's").status("/events", Host=host) == 403
    assert lobby.direct("status")["stage"] == "lobby"
    own = f"localhost:{port}"
    assert site.status("/begin", "POST", Host=own, Origin=f"http://{own}") == 200
    lobby.await_log("begins as event")


def test_the_room_directs_and_downloads_nothing(lobby):
    room = site_of(lobby, "room's")
    room.token = site_of(lobby).token
    assert room.status("/begin", "POST") == 405
    assert {room.status(path) for path in ["/grades.csv", "/report.html"]} == {404}


def test_slow_oversized_and_garbled_requests_are_cut_off(lobby):
    site = site_of(lobby)
    start = f"POST /begin HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {site.token}\r\n"
    requests = [
        f"{start}Padding: {'x' * 20_000}\r\n\r\n",
        f"{start}Content-Length: 2000\r\n\r\n{'x' * 2000}",
        f"{start}Transfer-Encoding: chunked\r\n\r\n800\r\n{'x' * 2048}\r\n0\r\n\r\n",
        "\0\1\2\r\n\r\n",
        f"{start}Content-Length: 10\r\n\r\nhalf",
        start,
        "",
    ]
    with contextlib.ExitStack() as stack:
        connections = [stack.enter_context(site.connect()) for _ in requests]
        for connection, request in zip(connections, requests, strict=True):
            with contextlib.suppress(ConnectionError):
                connection.sendall(request.encode())
        assert site.await_snapshot()["stage"] == "lobby"
        assert all(is_cut_off(connection) for connection in connections)
    assert lobby.direct("status")["stage"] == "lobby"


def test_a_full_room_turns_one_address_away_and_keeps_nobody_from_directing(lobby):
    room = site_of(lobby, "room's")
    with contextlib.ExitStack() as stack:
        streams = [stack.enter_context(room.open("/events")) for _ in range(250)]
        with pytest.raises(ConnectionError):
            room.status("/")
        assert site_of(lobby).status("/begin", "POST") == 200
        for stream in streams:
            assert any(own["stage"] == "finished" for own in snapshots(stream))


def test_a_viewer_that_never_reads_holds_up_neither_the_others_nor_the_exit():
    names = [f"{number:0200}" for number in range(2000)]
    with Referee() as referee, socket.socket() as stuck:
        referee.await_log("add agents")
        referee.admin("issue", *names)
        site = site_of(referee)
        stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stuck.connect(site.address)
        headers = f"Host: localhost\r\nAuthorization: Bearer {site.token}"
        stuck.sendall(f"GET /events HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        assert len(site.await_snapshot()["overview"]["entrants"]) == 2000
        referee.issue("last")
        site.await_snapshot(lambda own: len(own["overview"]["entrants"]) == 2001)
        referee.popen.terminate()
        assert referee.wait() == 0


def test_a_download_is_what_export_writes_and_may_be_abandoned():
    write_settings(roster=write_roster(["Ada"]), house=["tit-for-tat", "random"], rounds=20_000)
    with Class("--stay") as lesson:
        site = site_of(lesson)
        assert site.status("/grades.csv") == 400
        lesson.direct("begin")
        lesson.await_log("the pages stay up")
        for _ in range(5):
            assert site.status("/rounds.csv") == 200
        for file in ["grades.csv", "matches.csv", "rounds.csv", "report.html"]:
            hannan("export", Path(file).stem, "--out", file, "--data", lesson.data)
            assert site.read(f"/{file}") == Path(file).read_bytes()
        assert {site.status(path) for path in ["/match/2", "/match/x", "/entrant/-1"]} == {400}
        lesson.popen.terminate()
        assert lesson.wait() == 0


@pytest.mark.parametrize(
    ("roles", "settings", "shows_payoffs"),
    [
        (["", ""], {}, True),
        (["Row", "Column"], {}, False),
        (["Row", "Column"], {"public": True}, True),
        (["", ""], {"feedback": "payoff"}, False),
        (["", ""], {"format": "room"}, False),
    ],
)
def test_the_room_sees_payoffs_only_when_every_entrant_does(roles, settings, shows_payoffs):
    roster = write_roles(*roles)
    write_settings(roster=roster, rounds=10_000_000, hidden_length=True, seed="sesame", **settings)
    with Class(*WITH_ROOM) as lesson, lesson.enter("Ada", DEFECTOR), lesson.enter("Bo", "constant"):
        room = site_of(lesson, "room's")
        seen = room.await_snapshot(lambda own: own["standings"] and own["standings"][0]["rank"])
        assert [own["name"] for own in seen["standings"]] == ["Ada", "Bo"]
        if shows_payoffs:
            assert [own["mean"] for own in seen["standings"]] == [5, 0]
        else:
            assert set(seen["standings"][0]) == {"entrant", "name", "house", "rank"}
            assert (seen["grid"], seen["name"]) == ([], "")
        assert seen["progress"] is None
        assert {room.status(path) for path in ["/match/0", "/entrant/0"]} == {400}

        everything = json.dumps(seen) + room.read("/").decode()
        tokens = [join.split("//")[1].split("@")[0] for join in lesson.joins.values()]
        for secret in [*tokens, site_of(lesson).token, "sesame", "dilemma"]:
            assert secret not in everything


def test_a_resumed_event_stays_private_when_the_roster_has_lost_its_roles():
    write_settings(roster=write_roles("Row", "Column"), rounds=10_000_000)
    with Class() as lesson, lesson.enter("Ada", DEFECTOR), lesson.enter("Bo", "constant"):
        lesson.await_log("begins as event")

    write_roles("", "")
    with Class(*WITH_ROOM) as lesson, lesson.enter("Ada", DEFECTOR), lesson.enter("Bo", "constant"):
        room = site_of(lesson, "room's")
        seen = room.await_snapshot(lambda own: own["standings"] and own["standings"][0]["rank"])
        assert (seen["event"], seen["grid"], seen["name"]) == (1, [], "")


def test_a_rehearsal_cannot_show_the_room_a_private_game():
    write_settings(roster=write_roles("Row", "Column"))
    refused = hannan("tournament", "t.toml", "--rehearse", "--listen", 0, *WITH_ROOM, exit_code=2)
    assert "leave out --room-page" in refused.stderr


def test_a_room_on_loopback_is_not_advertised_under_another_name():
    with Referee(*WITH_ROOM, "--advertise", "localhost") as referee:
        referee.await_log("add agents")
        assert site_of(referee, "room's").link.startswith("http://127.0.0.1:")


def test_the_link_can_be_asked_for_again_and_a_taken_port_is_named():
    with Referee() as referee:
        referee.await_log("add agents")
        site = site_of(referee)
        assert referee.admin("page").stdout == site.link + "\n"
        assert stat.S_IMODE(Path(referee.data, "page-link").stat().st_mode) == 0o600
        assert "room's page" not in referee.log
        taken = site.address[1]
        for option in ["--page-port", "--room-page"]:
            refused = hannan("serve", "--listen", 0, option, taken, exit_code=1)
            assert f"cannot serve a page at 127.0.0.1:{taken}" in refused.stderr


def test_a_forwarded_page_takes_every_address_and_keeps_its_guards():
    with Referee("--page-forwarded") as referee:
        referee.await_log("add agents")
        site = site_of(referee)
        assert site.link.startswith("http://127.0.0.1:")
        site.address = ("127.0.0.2", site.address[1])

        assert site.status("/", Host="localhost") == 200
        assert site.status("/", Host="192.0.2.1") == 403
        assert site.status("/events", Host="localhost", Authorization="") == 401
