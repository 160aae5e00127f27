"""Times one match over dm_env_rpc, on loopback, and prints its rounds per second.

The package has a protocol and a client but no referee, so this is the least one that could serve.
Its argument is the number of rounds. With an address after that, it is an agent.
"""

import queue
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc
from dm_env_rpc.v1 import connection, dm_env_rpc_pb2, dm_env_rpc_pb2_grpc

ACTION, OTHER_ACTION, REWARD = 1, 1, 2
PAYOFFS = [0.0, 1.0, -1.0]


class Referee(dm_env_rpc_pb2_grpc.EnvironmentServicer):
    """Rock-paper-scissors. Each stream's thread hands its action to the other's."""

    def __init__(self):
        self.seats = iter([0, 1])
        self.actions = [queue.SimpleQueue(), queue.SimpleQueue()]

    def Process(self, requests, _context):  # noqa: N802
        seat = next(self.seats)
        for request in requests:
            own = request.step.actions[ACTION].int32s.array[0]
            self.actions[seat].put(own)
            other = self.actions[1 - seat].get()
            response = dm_env_rpc_pb2.EnvironmentResponse()
            response.step.state = dm_env_rpc_pb2.EnvironmentStateType.RUNNING
            response.step.observations[OTHER_ACTION].int32s.array.append(other)
            response.step.observations[REWARD].doubles.array.append(PAYOFFS[(own - other) % 3])
            yield response


def be_agent(rounds, address):
    step = dm_env_rpc_pb2.StepRequest(requested_observations=[OTHER_ACTION, REWARD])
    step.actions[ACTION].int32s.array.append(0)
    with grpc.insecure_channel(address) as channel, connection.Connection(channel) as referee:
        referee.send(step)  # This waits for the other agent.
        began = time.perf_counter()
        for _ in range(int(rounds)):
            referee.send(step)
        print(int(rounds) / (time.perf_counter() - began))


def be_referee(rounds):
    server = grpc.server(ThreadPoolExecutor(2))
    dm_env_rpc_pb2_grpc.add_EnvironmentServicer_to_server(Referee(), server)
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    command = [sys.executable, "-O", __file__, rounds, address]
    agents = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    print(min(float(agent.communicate()[0]) for agent in agents))
    server.stop(grace=None)


if len(sys.argv) > 2:
    be_agent(*sys.argv[1:])
else:
    be_referee(sys.argv[1])
