"""How the scripts of the Python peers keep time. Each prints its one figure last."""

import os
import statistics
import threading
import time

import games

# No further game is begun after this many seconds of solving.
BUDGET = 3


def rate(play, seconds):
    """The rounds a second of `play(rounds)`, once it is warm."""
    play(2)
    played, batch = 0, 1
    began = time.perf_counter()
    while (elapsed := time.perf_counter() - began) < float(seconds):
        play(batch)
        played += batch
        batch = played // 4 + 1
    return played / elapsed


def give_up():
    print("inf", flush=True)
    os._exit(0)


def median_seconds(prepare, limit, paths):
    """The median time of the solver that `prepare` makes for each game, once it is warm."""
    prepare(games.draw((3, 3), 0, settles=False))()
    times = []
    for path in paths:
        solve = prepare(games.read(path))
        # A thread, because a signal's handler would wait for compiled code to return.
        watchdog = threading.Timer(float(limit), give_up)
        watchdog.start()
        began = time.perf_counter()
        solve()
        times.append(time.perf_counter() - began)
        watchdog.cancel()
        if sum(times) > BUDGET:
            break
    return statistics.median(times)
