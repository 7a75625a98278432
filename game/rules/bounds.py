"""The limits on stored values, for the rules to keep to and for forms to offer."""

import math
from functools import cache

from msgspec import Struct, inspect

MOST_TOKENS = 50


@cache
def bounds(kind: type[Struct], field: str) -> tuple[int, int]:
    """The least and the greatest whole number that a file may give for a field."""
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    allowed = next(each.type for each in described.fields if each.name == field)
    options = allowed.types if isinstance(allowed, inspect.UnionType) else (allowed,)
    number = next(each for each in options if isinstance(each, inspect.IntType | inspect.FloatType))
    assert number.ge is not None and number.le is not None
    return math.ceil(number.ge), math.floor(number.le)
