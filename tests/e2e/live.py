"""What the tests of the live pages share."""

import contextlib
import http.client
import json
import re
import socket
from urllib.parse import urlsplit

from product import PATIENCE

WITH_ROOM = ("--room-page", "127.0.0.1:0")


class Site:
    """A page's server, as a program that is no browser talks to it."""

    def __init__(self, link):
        self.link = link
        parts = urlsplit(link)
        self.address = (parts.hostname, parts.port)
        self.token = parts.fragment.removeprefix("token=")

    def connect(self):
        return socket.create_connection(self.address, timeout=PATIENCE)

    @contextlib.contextmanager
    def open(self, path, method="GET", body=None, **headers):
        """The response. It carries the token, unless `Authorization` is given."""
        connection = http.client.HTTPConnection(*self.address, timeout=PATIENCE)
        with contextlib.closing(connection):
            headers = {"Authorization": f"Bearer {self.token}", **headers}
            connection.request(method, path, body, headers)
            with connection.getresponse() as response:
                yield response

    def status(self, path, method="GET", body=None, **headers):
        with self.open(path, method, body, **headers) as response:
            return response.status

    def read(self, path):
        with self.open(path) as response:
            assert response.status == 200, response.read()
            return response.read()

    def await_snapshot(self, holds=lambda _: True):
        with self.open("/events") as response:
            return next(snapshot for snapshot in snapshots(response) if holds(snapshot))


def snapshots(response):
    for line in response:
        if line.startswith(b"data: "):
            yield json.loads(line.removeprefix(b"data: "))


def site_of(process, whose="organiser's"):
    """The site at the link that a process has printed."""
    return Site(re.search(rf"the {whose} page.* is at (\S+)", process.log)[1])
