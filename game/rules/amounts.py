"""The ranges of the small numbers in profiles, skills and effects."""

from typing import Annotated

from msgspec import Meta

Amount = Annotated[int, Meta(ge=0, le=10)]
Change = Annotated[int, Meta(ge=-10, le=10)]
TenSided = Annotated[int, Meta(ge=1, le=10)]
