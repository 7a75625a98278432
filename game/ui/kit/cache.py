"""Rendered pictures, kept up to a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")


def cached_pictures(megabytes: float) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Like `lru_cache`, but bounded by size: one picture can outweigh a thousand others."""

    def decorate(paint: Callable[P, Surface]) -> Callable[P, Surface]:
        kept: OrderedDict[Hashable, Surface] = OrderedDict()
        spare = megabytes * 2**20

        @wraps(paint)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
            nonlocal spare
            key = (args, *kwargs.items())
            if key in kept:
                kept.move_to_end(key)
                return kept[key]
            picture = kept[key] = paint(*args, **kwargs)
            spare -= _weight(picture)
            while spare < 0 and len(kept) > 1:
                spare += _weight(kept.popitem(last=False)[1])
            return picture

        return recall

    return decorate


def _weight(picture: Surface) -> int:
    overhead = 1024
    return 4 * picture.width * picture.height + overhead
