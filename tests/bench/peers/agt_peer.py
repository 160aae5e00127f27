"""Times one match on Brown's AGT server, on loopback, and prints its rounds per second.

Its argument is the number of rounds. Left to itself the server would listen at the machine's own
address.
"""

import asyncio
import contextlib
import json
import multiprocessing
import os
import socket
import sys
import time
from pathlib import Path

import agt_server
from agt_server.agents.base_agents.rps_agent import RPSAgent

PACKAGE = Path(agt_server.__file__).parent


class Rock(RPSAgent):
    def setup(self):
        pass

    def get_action(self):
        return 0

    def update(self):
        pass


def be_agent(port, name):
    """Knocks until the server listens."""
    for _ in range(100):
        with contextlib.suppress(ConnectionRefusedError), contextlib.redirect_stdout(None):
            Rock(name).connect(ip="127.0.0.1", port=port)
            return
        time.sleep(0.05)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def write_settings(rounds):
    """The server reads settings only from its own folder."""
    settings = json.loads((PACKAGE / "configs/server_configs/rps_config.json").read_text())
    settings.update(num_rounds=rounds, signup_time=2, response_time=5)
    settings.update(save_results=False, display_results=False)
    (PACKAGE / "timed.json").write_text(json.dumps(settings))
    return "timed.json"


def be_referee(rounds):
    sys.path.insert(0, str(PACKAGE / "server"))
    from agt_server.server.server import Server
    from games.rps_game import RPSGame

    port = free_port()
    server = Server(write_settings(rounds), "127.0.0.1", port)
    # Forked agents have nothing left to import, so they are in time for the short sign-up.
    forking = multiprocessing.get_context("fork")
    agents = [forking.Process(target=be_agent, args=(port, name), daemon=True) for name in "ab"]
    for process in agents:
        process.start()
    run_game = RPSGame.run_game

    async def time_game(game):
        began = time.perf_counter()
        await run_game(game)
        # It plays one round more than it is asked to.
        print("\n", (rounds + 1) / (time.perf_counter() - began), flush=True)
        for process in agents:
            process.kill()
        os._exit(0)

    RPSGame.run_game = time_game
    asyncio.run(server.start())


be_referee(int(sys.argv[1]))
