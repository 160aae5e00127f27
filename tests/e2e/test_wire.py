"""The referee as a client with no SDK sees it: what it sends, and what it refuses."""

import contextlib
import math
import queue
from pathlib import Path

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import proto_reflection_descriptor_database as reflection
from product import HANNAN, PATIENCE
from referee import Process, Referee

from hannan import schema


class Stream:
    def __init__(self, channel, token):
        self._outbox = queue.Queue()
        play = channel.stream_stream("/hannan.v1.RefereeService/Play")
        metadata = [("authorization", f"Bearer {token}")]
        self.call = play(iter(self._outbox.get, None), metadata=metadata, timeout=PATIENCE)
        self.received = []

    def send(self, **fields):
        self.send_bytes(schema.PlayRequest(**fields).SerializeToString())

    def send_bytes(self, data):
        self._outbox.put(data)

    def read(self):
        self.received.append(next(self.call))
        return schema.PlayResponse.FromString(self.received[-1])

    def greet(self):
        self.send(hello={})
        self.send(batch=self.read().batch)

    def answer(self, batch, **moves):
        turns = {"seats": batch.turns.seats, "rounds": batch.turns.rounds}
        self.send(batch=batch.batch, moves={**turns, "actions": [0] * len(turns["seats"]), **moves})

    def play_to_the_end(self):
        while not (batch := self.read()).endings:
            self.answer(batch)

    def refusal(self):
        with pytest.raises(grpc.RpcError) as refused:
            list(self.call)
        return refused.value.code(), refused.value.details()

    def close(self):
        self._outbox.put(None)
        self.call.cancel()


def channel_to(referee):
    return grpc.insecure_channel(referee.address, [("grpc.enable_http_proxy", 0)])


@contextlib.contextmanager
def stream_to(referee, name="raw"):
    token = referee.issue(name).split("//")[1].split("@")[0]
    with channel_to(referee) as channel, contextlib.closing(Stream(channel, token)) as stream:
        yield stream


@pytest.fixture
def referee():
    """A referee whose other match must go on, with no move missed, whatever the test does."""
    with (
        Referee() as referee,
        Process(HANNAN, "agent", "swap", "--join", referee.issue("bystander")) as bystander,
    ):
        bystander.await_log("joined")
        match = referee.start("chicken", ["bystander", "house:swap"], "--rounds", 1000)
        yield referee
        assert referee.result(match)["seats"][0]["missed_moves"] == 0


def bytes_received(own, other):
    payoffs = " ".join(f"{mine} {theirs}" for mine, theirs in zip(own, other, strict=True))
    Path("game.nfg").write_text(f'NFG 1 R "" {{ "a" "b" }} {{ 2 2 }} {payoffs}')
    with Referee() as referee, stream_to(referee) as stream:
        stream.greet()
        referee.start("game.nfg", ["raw", "house:random"], "--rounds", 20, "--seed", 1, "--untimed")
        stream.play_to_the_end()
    return stream.received[1:]


def test_changing_only_the_others_payoffs_changes_no_byte_that_an_agent_receives():
    received = bytes_received([1, 2, 3, 4], [5, 6, 7, 8])
    assert len(received) == 21
    assert received == bytes_received([1, 2, 3, 4], [-900, 0.5, 0, 1e6])
    assert received != bytes_received([1, 2, 3, 9], [5, 6, 7, 8])


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ({"seats": [5]}, "seat 5 is not yours"),
        ({"actions": [2]}, "action 2 is invalid; choose 0-1 (swerve, dare)"),
        ({"point_sizes": [2], "points": [math.nan, 1]}, "must be numbers from 0 to 1"),
        ({"point_sizes": [2], "points": [math.inf, -math.inf]}, "must be numbers from 0 to 1"),
        ({"point_sizes": [4_000_000_000]}, "point_sizes add up to"),
        ({"rounds": []}, "differ in length"),
    ],
)
def test_a_bad_move_is_refused_in_words_and_costs_one_round(referee, moves, reason):
    with stream_to(referee) as stream:
        stream.greet()
        match = referee.start(
            "chicken", ["raw", "house:swap"], "--feedback", "mixed", "--rounds", 3
        )
        stream.answer(stream.read(), **moves)
        batch = stream.read()
        assert reason in " ".join(batch.notices)
        stream.answer(batch)
        stream.play_to_the_end()
    assert [seat["missed_moves"] for seat in referee.result(match)["seats"]] == [1, 0]


def test_an_oversized_message_is_refused(referee):
    with stream_to(referee) as stream:
        stream.greet()
        stream.send(batch=1, resign_reason="x" * 5_000_000)
        code, details = stream.refusal()
    assert code == grpc.StatusCode.RESOURCE_EXHAUSTED
    assert "larger than max" in details


@pytest.mark.parametrize(
    ("first_message", "reason"),
    [(b"\xff\xff\xff", "not a PlayRequest"), (b"", "must have `hello`")],
)
def test_nonsense_ends_that_stream_with_a_reason(referee, first_message, reason):
    with stream_to(referee) as stream:
        stream.send_bytes(first_message)
        assert reason in stream.refusal()[1]


def test_a_client_that_floods_and_never_reads_loses_only_its_own_match():
    with Referee("--time-base", 0.1, "--time-bank", 0.1) as referee, stream_to(referee) as stream:
        stream.greet()
        for _ in range(100):
            stream.send(batch=1, resign_reason="x" * 100_000)
        match = referee.result(referee.start("chicken", ["raw", "house:swap"], "--rounds", 100))
    assert [seat["missed_moves"] for seat in match["seats"]] == [100, 0]


def test_a_flood_waits_in_the_client_and_not_in_the_referees_memory():
    flood = schema.PlayRequest(batch=1, resign_reason="x" * 1_000_000).SerializeToString()
    with Referee() as referee, stream_to(referee) as stream:
        stream.greet()
        before = referee.usage().peak_megabytes
        for _ in range(100):
            stream.send_bytes(flood)
        stream.send(hello={})
        assert "must have `hello`" in stream.refusal()[1]
        assert referee.usage().peak_megabytes - before < 15


def test_a_call_with_no_token_is_refused_by_both_services(referee):
    with channel_to(referee) as channel:
        with contextlib.closing(Stream(channel, "")) as stream:
            assert stream.refusal()[0] == grpc.StatusCode.UNAUTHENTICATED
        with pytest.raises(grpc.RpcError) as refused:
            channel.unary_unary("/hannan.v1.AdminService/GetOverview")(b"")
    assert refused.value.code() == grpc.StatusCode.UNAUTHENTICATED


def test_health_and_reflection_answer_standard_clients(referee):
    with channel_to(referee) as channel:
        health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
        services = reflection.ProtoReflectionDescriptorDatabase(channel).get_services()
    assert health.status == health_pb2.HealthCheckResponse.SERVING
    assert {"hannan.v1.RefereeService", "hannan.v1.AdminService"} <= set(services)
