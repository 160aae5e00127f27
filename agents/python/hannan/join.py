"""Join strings: `hannan://TOKEN@HOST:PORT#TRUST`."""

from __future__ import annotations

import ipaddress
import re
from dataclasses import dataclass, field

from hannan.errors import InputError

TRUST_AUTHORITIES = "ca"

_JOIN = re.compile(r"hannan://([^@#]*)@([^#]*?)/?(?:#(.*))?", re.IGNORECASE | re.DOTALL)

# What comes along when text is copied from a message, with a mail program's quotes and spaces.
_WRAPPING = " \t\r\n\"'`<>\u2018\u2019\u201c\u201d\u00a0\u200b"


@dataclass(frozen=True)
class Address:
    host: str = ""
    port: int = 0

    def replaced_by(self, text: str) -> Address:
        """Reads HOST, HOST:PORT, :PORT or [IPV6]:PORT, and keeps what is left out."""
        host, port = text.strip().lower(), str(self.port)
        # A bare IPv6 address has several colons, and no port.
        if "]:" in host or host.count(":") == 1:
            host, _, port = host.rpartition(":")
        if host.startswith("[") and host.endswith("]"):
            host = host[1:-1]
        if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65_535:
            raise InputError("the port must be a whole number up to 65,535")
        if not re.fullmatch(r"[a-z0-9.:_-]*", host):
            raise InputError("the referee's host is not a host name or address")
        return Address(host or self.host, int(port))

    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Join:
    token: str = field(repr=False)
    address: Address

    trust: str
    """The SHA-256 of the referee's certificate, TRUST_AUTHORITIES, or empty for plain text."""

    @staticmethod
    def parse(text: str, host: str = "") -> Join:
        """Reads a join string as people paste it. An error never shows the token."""
        parts = _JOIN.fullmatch(text.strip(_WRAPPING))
        if not parts:
            raise InputError("that is not a join string, which looks like hannan://TOKEN@HOST:PORT")
        token, place, trust = parts.groups(default="")
        address = Address().replaced_by(place).replaced_by(host)

        if not (re.fullmatch(r"[A-Za-z0-9_-]+", token) and address.host and address.port):
            raise InputError("the join string lacks its token, host or port; copy the whole string")
        if not trust and not address.is_loopback():
            raise InputError(
                "the join string has no #fingerprint, which a referee on another machine needs; "
                "copy the whole string"
            )
        if trust and not re.fullmatch(f"[0-9a-f]{{64}}|{TRUST_AUTHORITIES}", trust.lower()):
            raise InputError(
                "the fingerprint after # in the join string is not 64 hex digits; "
                "copy the whole string"
            )
        return Join(token, address, trust.lower())
