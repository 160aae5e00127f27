"""A bad network on loopback."""

import contextlib
import random
import select
import socket
import socketserver
import threading


class Relay(socketserver.ThreadingTCPServer):
    """Passes TCP on to a port, and cuts each of the first `cuts` connections.

    A connection is cut after a seeded number of bytes in the range `lifetime`, counting both
    directions, so cuts fall in the middle of messages as well as between them.
    """

    def __init__(self, port, cuts=0, lifetime=(2000, 4000)):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.target = ("127.0.0.1", port)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.connections = 0
        self.cuts_made = 0
        self.traffic = bytearray()
        draws = random.Random(1)
        self._lifetimes = [draws.randint(*lifetime) for _ in range(cuts)]
        self._thread = threading.Thread(target=self.serve_forever, args=(0.02,))
        self._thread.start()

    daemon_threads = True

    def __exit__(self, *_):
        self.shutdown()
        self._thread.join()
        self.server_close()

    def next_lifetime(self):
        self.connections += 1
        return self._lifetimes.pop() if self._lifetimes else None


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        with contextlib.suppress(OSError), socket.create_connection(self.server.target) as far:
            self._pump({self.request: far, far: self.request})

    def _pump(self, other_end):
        for end in other_end:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        remaining = self.server.next_lifetime()
        while True:
            source = select.select(list(other_end), [], [])[0][0]
            data = source.recv(65536)[:remaining]
            if not data:
                return
            self.server.traffic += data
            other_end[source].sendall(data)
            if remaining is not None and (remaining := remaining - len(data)) == 0:
                self.server.cuts_made += 1
                return
