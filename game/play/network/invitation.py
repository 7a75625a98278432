"""The invitation that a host sends, and the addresses at which this computer can be reached."""

import base64
import re
import secrets
import unicodedata
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address
from typing import NamedTuple

import ifaddr

SECRET_BYTES = 15
"""120 bits, which are 24 letters."""
GROUP = 6
LOOPBACK = "127.0.0.1"
USUAL_PORT = 47615
EXAMPLE = f"192.168.1.20:{USUAL_PORT}/ABCDEF-GHIJKL-MNOPQR-STUVWX"
_ADDRESS = re.compile(r"(?:\[([0-9a-f:.]+)\]|((?:[a-z0-9-]{1,63}\.)*[a-z0-9-]{1,63})):([0-9]{1,5})")


class BadAddress(ValueError):
    """An address or invitation that cannot be used. Its text is fit to show to a player."""


class Address(NamedTuple):
    """Where a host listens."""

    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Raises BadAddress."""
        found = _ADDRESS.fullmatch(text.strip().lower())
        if found is None or int(found[3]) > 65535:
            raise BadAddress(f"An address is HOST:PORT, such as 192.168.1.20:{USUAL_PORT}.")
        try:
            host = found[2] or str(IPv6Address(found[1]))
        except ValueError:
            raise BadAddress(f"[{found[1]}] is not an IPv6 address.") from None
        return cls(host, int(found[3]))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Invitation:
    """Where the host is, and the secret without which it will not talk."""

    address: Address
    secret: bytes = field(repr=False)

    @classmethod
    def parse(cls, pasted: str) -> "Invitation":
        """An invitation, whatever spaces, case or quotes it came with. Raises BadAddress."""
        letters = unicodedata.normalize("NFKC", pasted[:1000])
        text = "".join(c for c in letters if unicodedata.category(c)[0] not in "ZC")
        where, slash, code = text.strip("\"'`<>“”‘’.").rpartition("/")
        if not slash:
            raise BadAddress(f"That is not an invitation. One looks like {EXAMPLE}")
        address = Address.parse(where.lower().removeprefix("http://"))  # As a chat may link it.
        code = "".join(c for c in code if unicodedata.category(c) != "Pd")
        try:
            secret = base64.b32decode(code, casefold=True, map01="I")
        except ValueError:
            secret = b""
        if len(secret) != SECRET_BYTES:
            raise BadAddress("The invitation is cut short or mistyped. Copy the whole of it again.")
        return cls(address, secret)

    def __str__(self) -> str:
        code = base64.b32encode(self.secret).decode()
        groups = (code[start : start + GROUP] for start in range(0, len(code), GROUP))
        return f"{self.address}/{'-'.join(groups)}"


def new_secret() -> bytes:
    """The secret of a new invitation."""
    return secrets.token_bytes(SECRET_BYTES)


def own_addresses() -> dict[str, str]:
    """This computer's IPv4 addresses, each with its interface's name, the likeliest first."""
    found = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_link_local
    }
    found.setdefault(LOOPBACK, "loopback")
    return dict(sorted(found.items(), key=lambda item: _unlikeliness(item[0])))


def _unlikeliness(address: str) -> tuple[bool, bool, bool]:
    """Home routers give out 192.168 or else 10, and containers take 172."""
    return address.startswith("127."), not address.startswith("192.168."), address[:3] != "10."
