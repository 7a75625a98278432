"""The learned numbers, and the arithmetic that turns a position's features into points."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

NETWORKS_FILE = files("assets") / "evaluation.json"
Floats = NDArray[np.float32]


class Network(NamedTuple):
    """One hidden layer, which judges one thing for its own side, once for each kind of stake."""

    inner: Floats
    """A row for each feature, and a column for each hidden unit."""
    outer: Floats
    """A row for each hidden unit, and a column for each kind of stake."""

    def hidden(self, features: Floats) -> Floats:
        """The hidden units of some things, each of which is a row of features."""
        return np.asarray(np.maximum(features @ self.inner, np.float32(0)))


class Networks(NamedTuple):
    """All that training learns."""

    miniature: Network
    control_point: Network
    side: Network
    doubt: Floats
    """What each source of doubt adds to the variance of the result."""


def networks_from(text: bytes) -> Networks:
    """Networks that `networks_text` wrote."""
    return msgspec.json.decode(
        text, type=Networks, dec_hook=lambda _, numbers: np.array(numbers, np.float32)
    )


def networks_text(networks: Networks) -> bytes:
    """As JSON, to five decimal places."""
    return msgspec.json.encode(networks, enc_hook=lambda a: a.astype(float).round(5).tolist())


@cache
def trained_networks() -> Networks:
    """The game's own."""
    return networks_from(NETWORKS_FILE.read_bytes())
