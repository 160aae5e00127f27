"""One stream to the referee, and its failures in words."""

from __future__ import annotations

import hashlib
import os
import queue
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import grpc

from hannan import schema
from hannan.errors import Error
from hannan.interrupts import Interrupts, held_interrupts
from hannan.join import TRUST_AUTHORITIES, Address, Join
from hannan.text import printable

_METHOD = "/hannan.v1.RefereeService/Play"
_CERTIFICATE_NAME = "hannan"
_HANDSHAKE_SECONDS = 5

_CHANNEL_OPTIONS = (
    ("grpc.max_receive_message_length", 256 << 20),
    ("grpc.keepalive_time_ms", 5_000),
    # Newer versions of gRPC read the second of these, and older ones the first.
    ("grpc.keepalive_timeout_ms", 15_000),
    ("grpc.http2.ping_timeout_ms", 15_000),
    ("grpc.http2.max_pings_without_data", 0),
    # A proxy set for the web would see a plain token, and could not reach a classroom.
    ("grpc.enable_http_proxy", 0),
    # The caller reconnects, so no state is shared with earlier connections or kept for retries.
    ("grpc.use_local_subchannel_pool", 1),
    ("grpc.enable_retries", 0),
)

# The referee chose these statuses, and wrote their messages.
_VERDICTS = (
    grpc.StatusCode.UNAUTHENTICATED,
    grpc.StatusCode.ABORTED,
    grpc.StatusCode.INVALID_ARGUMENT,
)


class UnreachableError(Error):
    """A failure that a new connection may not meet."""

    def __init__(self, join: Join) -> None:
        trusted = " and its certificate trusted here" if join.trust == TRUST_AUTHORITIES else ""
        super().__init__(
            f"the referee at {join.address} did not answer; check that it is running, that this "
            f"machine is on its network, and that the join string is whole{trusted}"
        )


class Stream:
    """A call of `Play`. Any status but OK is raised as an Error."""

    def __init__(self, channel: grpc.Channel, join: Join, interrupts: Interrupts) -> None:
        self._join = join
        self._interrupts = interrupts
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        # gRPC is given bytes, so that its threads hold the interpreter as briefly as they can.
        play: grpc.StreamStreamMultiCallable[bytes, bytes] = channel.stream_stream(_METHOD)
        authorization = ("authorization", f"Bearer {join.token}")
        self._inbox = play(iter(self._outbox.get, None), metadata=(authorization,))
        interrupts.hasten_with(self._inbox.cancel)

    def send(self, request: schema.PlayRequest) -> None:
        """Does not wait. A failed write shows in `batches`."""
        self._outbox.put(request.SerializeToString())

    def batches(self) -> Iterator[schema.PlayResponse]:
        """The caller may be interrupted while it has a batch."""
        try:
            self._interrupts.hold()
            for message in self._inbox:
                self._interrupts.allow()
                yield schema.PlayResponse.FromString(message)
                self._interrupts.hold()
        except grpc.RpcError as status:
            raise _explain(status, self._join) from None

    def stop_sending(self) -> None:
        self._outbox.put(None)

    def leave(self) -> None:
        """Waits until the referee has read all that was sent, and has ended the stream."""
        self.stop_sending()
        with suppress(Error):
            for _ in self.batches():
                pass


@contextmanager
def open_stream(join: Join) -> Iterator[Stream]:
    """A stream on a connection of its own, with no thread left behind."""
    # An agent's child processes have no use for gRPC, whose handlers would fill them with errors.
    os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
    channel = _open_channel(join)
    with held_interrupts() as interrupts, channel:
        stream = Stream(channel, join, interrupts)
        try:
            yield stream
        finally:
            interrupts.hold()
            stream.stop_sending()


def _open_channel(join: Join) -> grpc.Channel:
    if not join.trust:
        return grpc.insecure_channel(f"dns:///{join.address}", _CHANNEL_OPTIONS)
    if join.trust == TRUST_AUTHORITIES:
        authorities = grpc.ssl_channel_credentials()
        return grpc.secure_channel(f"dns:///{join.address}", authorities, _CHANNEL_OPTIONS)

    # gRPC cannot pin a fingerprint, but it can trust one certificate and nothing else.
    certificate, address = _fetch_certificate(join)
    if hashlib.sha256(certificate).hexdigest() != join.trust:
        raise Error(
            f"the referee at {join.address} does not have the certificate in the join string, so "
            "the token was not sent; ask the organiser for a current join string"
        )
    pinned = grpc.ssl_channel_credentials(ssl.DER_cert_to_PEM_cert(certificate).encode())
    options = (*_CHANNEL_OPTIONS, ("grpc.ssl_target_name_override", _CERTIFICATE_NAME))
    return grpc.secure_channel(f"dns:///{address}", pinned, options)


def _fetch_certificate(join: Join) -> tuple[bytes, Address]:
    """The unchecked certificate, and the numeric address that gave it.

    The system resolves names that gRPC cannot, such as a laptop's `.local` one.
    """
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    context.set_alpn_protocols(["h2"])
    place = (join.address.host, join.address.port)
    try:
        with (
            socket.create_connection(place, _HANDSHAKE_SECONDS) as plain,
            context.wrap_socket(plain, server_hostname=_CERTIFICATE_NAME) as secure,
        ):
            return secure.getpeercert(binary_form=True) or b"", Address(*secure.getpeername()[:2])
    except (OSError, UnicodeError):
        raise UnreachableError(join) from None


def _explain(status: grpc.RpcError, join: Join) -> Error:
    details = printable(status.details() or "")
    if status.code() in _VERDICTS:
        return Error(details)
    if status.code() == grpc.StatusCode.RESOURCE_EXHAUSTED:
        return Error(f"a message was too large: {details}")
    if status.code() == grpc.StatusCode.UNIMPLEMENTED:
        return Error(
            f"the referee at {join.address} does not offer this service; check the address"
        )
    return UnreachableError(join)
