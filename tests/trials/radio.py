"""Bad Wi-Fi between this network namespace and a new one.

Each has a TUN device, and a thread carries the IP packets between them. So TCP meets real loss and
delay, on any kernel.
"""

from __future__ import annotations

import fcntl
import os
import random
import select
import struct
import subprocess
import threading
import time
from collections import deque

NEAR_ADDRESS = "10.0.0.1"
_FAR_ADDRESS = "10.0.0.2"

# From linux/if_tun.h.
_TUNSETIFF = 0x400454CA
_IFF_TUN = 0x0001
_IFF_NO_PI = 0x1000

_LONGEST_PACKET = 65_535
_IDLE_SECONDS = 0.1


def _open_tun(name: str) -> int:
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, _TUNSETIFF, struct.pack("16sH22x", name.encode(), _IFF_TUN | _IFF_NO_PI))
    return device


def _ip(words: str, prefix: tuple[str, ...] = ()) -> None:
    subprocess.run([*prefix, "ip", *words.split()], check=True)


class Radio:
    """Loses and delays packets alike in both directions. `far` starts a command on the far side."""

    def __init__(self, loss: float, delay: float) -> None:
        self.carried = 0
        self.lost = 0
        self._loss = loss
        self._delay = delay
        self._silent_until = 0.0
        self._draws = random.Random(1)
        self._in_the_air: deque[tuple[float, int, bytes]] = deque()
        self._closed = False

        # It holds the far namespace until its input ends, which it does when this process ends.
        self._holder = subprocess.Popen(
            ["unshare", "--net", "sh", "-c", "echo; cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self._holder.stdout
        self._holder.stdout.readline()
        self.far = ("nsenter", f"--net=/proc/{self._holder.pid}/ns/net")

        near, far = _open_tun("near"), _open_tun("far")
        self._other_end = {near: far, far: near}
        self._configure()
        self._thread = threading.Thread(target=self._carry)
        self._thread.start()

    def partition(self, seconds: float) -> None:
        """Loses every packet for this long, and returns when that is over."""
        self._silent_until = time.monotonic() + seconds
        time.sleep(seconds)

    def close(self) -> None:
        self._closed = True
        self._thread.join()
        self._holder.communicate()

    def _configure(self) -> None:
        _ip("link set lo up")
        _ip(f"address add {NEAR_ADDRESS}/24 dev near")
        _ip("link set near up")
        _ip(f"link set far netns {self._holder.pid}")
        _ip(f"address add {_FAR_ADDRESS}/24 dev far", self.far)
        _ip("link set far up", self.far)

    def _carry(self) -> None:
        while not self._closed:
            readable, _, _ = select.select(list(self._other_end), [], [], self._deliver_due())
            for device in readable:
                self._send(os.read(device, _LONGEST_PACKET), self._other_end[device])

    def _send(self, packet: bytes, device: int) -> None:
        now = time.monotonic()
        if now < self._silent_until or self._draws.random() < self._loss:
            self.lost += 1
        else:
            self._in_the_air.append((now + self._delay, device, packet))

    def _deliver_due(self) -> float:
        """Returns how long it is until the next packet is due."""
        while self._in_the_air:
            due, device, packet = self._in_the_air[0]
            if (wait := due - time.monotonic()) > 0:
                return wait
            self._in_the_air.popleft()
            os.write(device, packet)
            self.carried += 1
        return _IDLE_SECONDS
