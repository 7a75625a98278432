"""Every key that a game between two computers uses, and where each comes from."""

import ssl
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_bytes

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from game.content.whole_files import patiently, write_atomically
from game.play.folders import data_folder

# The secret is what expires, so no computer's clock can get in the way.
_VALID = datetime(1970, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)


def private_folder() -> Path:
    """Where keys are kept."""
    return data_folder() / "network"


def derive(secret: bytes, purpose: bytes) -> bytes:
    """32 bytes for one purpose, which tell nothing of the secret or of any other purpose's."""
    return HKDF(hashes.SHA256(), 32, salt=b"stand-or-flee", info=purpose).derive(secret)


class OwnKey:
    """What one side alone knows. It signs that side's statements, and gives its shares."""

    def __init__(self, private: bytes) -> None:
        self._private = private
        self._signing = Ed25519PrivateKey.from_private_bytes(derive(private, b"signing"))
        self.public = self._signing.public_key().public_bytes_raw()

    def sign(self, head: bytes) -> bytes:
        """This side's signature on a game's digest."""
        return self._signing.sign(head)

    def share(self, head: bytes) -> bytes:
        """Its share of a roll. The same point of a game gives the same, so no restart re-rolls."""
        return derive(self._private, b"share" + head)


def tls_context(secret: bytes, *, hosting: bool) -> ssl.SSLContext:
    """Mutual TLS 1.3 that trusts one certificate: the other end's, made from the same secret."""
    own, other = ("host", "guest") if hosting else ("guest", "host")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER if hosting else ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False  # The certificate is pinned, and names no address.
    context.verify_mode = ssl.CERT_REQUIRED
    if hosting:
        context.num_tickets = 0  # Each connection proves the secret anew.
    context.load_verify_locations(cadata=_identity(secret, other)[1].decode())
    key, certificate = _identity(secret, own)
    # `ssl` loads a key only from a file, so that is encrypted with a password that is not kept.
    password = token_bytes(32).hex().encode()
    locked = key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(password),
    )
    path = private_folder() / f".{token_bytes(8).hex()}.pem"
    write_atomically(path, locked + certificate)
    try:
        context.load_cert_chain(path, password=password)
    finally:
        patiently(path.unlink)
    return context


def _identity(secret: bytes, role: str) -> tuple[Ed25519PrivateKey, bytes]:
    """A key and its certificate. Ed25519 signs with no randomness, so both ends make the same."""
    key = Ed25519PrivateKey.from_private_bytes(derive(secret, role.encode()))
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, role)])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *_VALID)
    return key, builder.sign(key, None).public_bytes(serialization.Encoding.PEM)
