"""Names that players type, and how they are compared."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

LONGEST_NAME = 60
Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name as it is compared: in lower case, with hyphens between its words."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().casefold())
