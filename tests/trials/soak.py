"""Entrants join a referee over TLS and leave, again and again. Its resources must stay flat."""

from __future__ import annotations

import argparse
import asyncio
import os
import random
import resource
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

import grpc
from referee import Referee, Usage

from hannan import schema

_SHORTEST_STAY = 10
_LONGEST_STAY = 50
_PRACTICE_ROUNDS = 3
_SECONDS_BETWEEN_SAMPLES = 2

# The referee drops a connection with no stream after 30 s.
_SECONDS_TO_LET_GO = 60

# The first of the run's parts warms up, and the last may exceed the second by this factor.
_PARTS = 5
_MOST_GROWTH = 1.1

_CHANNEL_OPTIONS = (
    ("grpc.enable_http_proxy", 0),
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.ssl_target_name_override", "hannan"),
)

Call = grpc.aio.StreamStreamCall


async def greet(call: Call, hello: schema.Hello) -> schema.PlayResponse:
    await call.write(schema.PlayRequest(hello=hello))
    welcome: schema.PlayResponse = await call.read()
    return welcome


async def wait_in_lobby(call: Call) -> None:
    welcome = await greet(call, schema.Hello())
    await call.write(schema.PlayRequest(batch=welcome.batch))


async def stay_silent(call: Call) -> None:
    await call.wait_for_connection()


async def abandon_practice(call: Call) -> None:
    await greet(call, schema.Hello(practice=schema.Practice(rounds=_PRACTICE_ROUNDS)))


async def practise(call: Call) -> None:
    batch = await greet(call, schema.Hello(practice=schema.Practice(rounds=_PRACTICE_ROUNDS)))
    while not batch.endings:
        turns = batch.turns
        moves = schema.Moves(seats=turns.seats, rounds=turns.rounds, actions=[0] * len(turns.seats))
        await call.write(schema.PlayRequest(batch=batch.batch, moves=moves))
        batch = await call.read()


class Crowd:
    def __init__(self, referee: Referee) -> None:
        self.visits = 0
        self._address = referee.address
        identity = Path(referee.data, "identity.pem").read_bytes()
        self._credentials = grpc.ssl_channel_credentials(identity)
        self._draws = random.Random(1)

    async def come_and_go(self, join: str) -> None:
        token = join.split("//")[1].split("@")[0]
        await asyncio.sleep(self._draws.uniform(0, _LONGEST_STAY))
        while True:
            await self._visit(token)

    async def _visit(self, token: str) -> None:
        channel = grpc.aio.secure_channel(self._address, self._credentials, _CHANNEL_OPTIONS)
        async with channel:
            play = channel.stream_stream(
                "/hannan.v1.RefereeService/Play",
                schema.PlayRequest.SerializeToString,
                schema.PlayResponse.FromString,
            )
            call = play(metadata=(("authorization", f"Bearer {token}"),))
            await self._draws.choice([wait_in_lobby, stay_silent, abandon_practice, practise])(call)
            self.visits += 1
            await asyncio.sleep(self._draws.uniform(_SHORTEST_STAY, _LONGEST_STAY))
            if self._draws.random() < 0.5:
                await call.done_writing()
                await call.code()


async def sample(referee: Referee, seconds: float) -> list[Usage]:
    samples = []
    for _ in range(int(seconds / _SECONDS_BETWEEN_SAMPLES)):
        await asyncio.sleep(_SECONDS_BETWEEN_SAMPLES)
        samples.append(referee.usage())
    return samples


async def soak(referee: Referee, joins: list[str], seconds: float) -> list[Usage]:
    crowd = Crowd(referee)
    visitors = asyncio.gather(*map(crowd.come_and_go, joins))
    sampling = asyncio.create_task(sample(referee, seconds))
    await asyncio.wait([visitors, sampling], return_when=asyncio.FIRST_COMPLETED)
    # Visitors end only by failing, and then this raises their error.
    if visitors.done():
        visitors.result()
    visitors.cancel()
    await asyncio.gather(visitors, return_exceptions=True)
    print(f"{crowd.visits:,} visits by {len(joins):,} entrants in {seconds:.0f} s")
    return sampling.result()


def stays_flat(samples: list[Usage], field: str) -> bool:
    """Prints the median of each part of the run."""
    values = [getattr(usage, field) for usage in samples]
    length = len(values) // _PARTS
    medians = [statistics.median(values[part * length :][:length]) for part in range(_PARTS)]
    print(f"{field:12}", *(f"{median:7.0f}" for median in medians))
    return bool(medians[-1] <= _MOST_GROWTH * medians[1])


def print_threads(referee: Referee) -> None:
    files = Path("/proc", str(referee.popen.pid), "task").glob("*/comm")
    names = Counter(file.read_text().strip() for file in files)
    print("threads at the end:", ", ".join(f"{count} {name}" for name, count in names.items()))


async def lets_go(referee: Referee, idle: Usage) -> bool:
    """Whether the descriptors return to what they were before anyone came."""
    for _ in range(_SECONDS_TO_LET_GO):
        if referee.usage().descriptors <= idle.descriptors:
            break
        await asyncio.sleep(1)
    left = referee.usage().descriptors
    print(f"{left} descriptors after all have left, and {idle.descriptors} before any came")
    return left <= idle.descriptors


async def run(connections: int, seconds: float) -> bool:
    with Referee("--tls") as referee:
        referee.await_log("add agents")  # By then its pages are served too.
        idle = referee.usage()
        names = [f"visitor{number}" for number in range(connections)]
        joins = [word for word in referee.admin("issue", *names).stdout.split() if "//" in word]
        samples = await soak(referee, joins, seconds)
        flat = [stays_flat(samples, field) for field in ("megabytes", "threads", "descriptors")]
        print_threads(referee)
        return await lets_go(referee, idle) and all(flat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--connections", type=int, default=1_000)
    parser.add_argument("--seconds", type=float, default=600)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sys.exit(0 if asyncio.run(run(options.connections, options.seconds)) else 1)


if __name__ == "__main__":
    main()
