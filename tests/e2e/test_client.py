"""The C++ client against a scripted referee, for orders of events that a real one seldom gives."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import grpc
from product import hannan

from hannan import schema


@contextlib.contextmanager
def scripted_referee(batches):
    """The join string of a referee that sends these batches, each once the last is answered."""

    def play(requests, _context):
        for number, (_, fields) in enumerate(zip(requests, batches, strict=False), start=1):
            yield schema.PlayResponse(batch=number, **fields).SerializeToString()

    methods = {"Play": grpc.stream_stream_rpc_method_handler(play)}
    service = grpc.method_handlers_generic_handler("hannan.v1.RefereeService", methods)
    server = grpc.server(ThreadPoolExecutor(1), handlers=[service])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"hannan://token@127.0.0.1:{port}"
    finally:
        server.stop(grace=None).wait()


def test_a_batch_that_crosses_the_end_of_practice_is_left_unanswered():
    setup = {
        "match": 1,
        "practice": True,
        "players": [{"actions": ["stay"]}],
        "feedback": schema.FEEDBACK_PAYOFF,
        "seed": bytes(32),
    }
    batches = [
        {"welcome": {"session": 1}, "setups": [setup]},
        {"endings": [{"score": 3, "rounds": 10}]},
        {"notices": ["one more thing"]},
    ]
    with scripted_referee(batches) as join:
        done = hannan("agent", "constant", "--join", join, "--practice")
    assert "score 3 a round over 10 rounds" in done.stdout
