"""Times one match on Brown's AGT server, on loopback, and prints its rounds per second.

It runs in an environment that has the package agt-server. With a port and a name, it is an agent.
"""

import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import agt_server

PACKAGE = Path(agt_server.__file__).parent
ROUNDS = 3000


def be_agent(port, name):
    from agt_server.agents.base_agents.rps_agent import RPSAgent

    class Rock(RPSAgent):
        def setup(self):
            pass

        def get_action(self):
            return 0

        def update(self):
            pass

    Rock(name).connect(ip="127.0.0.1", port=int(port))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def write_settings():
    """The server reads settings only from its own folder."""
    settings = json.loads((PACKAGE / "configs/server_configs/rps_config.json").read_text())
    settings.update(num_rounds=ROUNDS, signup_time=5, response_time=5)
    settings.update(save_results=False, display_results=False)
    (PACKAGE / "timed.json").write_text(json.dumps(settings))
    return "timed.json"


def be_referee():
    sys.path.insert(0, str(PACKAGE / "server"))
    from agt_server.server.server import Server
    from games.rps_game import RPSGame

    port = free_port()
    server = Server(write_settings(), "127.0.0.1", port)
    agents = [subprocess.Popen([sys.executable, __file__, str(port), name]) for name in "ab"]
    run_game = RPSGame.run_game

    async def time_game(game):
        began = time.perf_counter()
        await run_game(game)
        # It plays one round more than it is asked to.
        print((ROUNDS + 1) / (time.perf_counter() - began), file=sys.stderr, flush=True)
        for agent in agents:
            agent.kill()
        os._exit(0)

    RPSGame.run_game = time_game
    asyncio.run(server.start())


if len(sys.argv) > 1:
    be_agent(*sys.argv[1:])
else:
    be_referee()
