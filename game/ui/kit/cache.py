"""Rendered pictures, kept up to a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, ParamSpec

from pygame import Surface

P = ParamSpec("P")
MEGABYTES_IN_ALL = 54
"""What all the caches may hold together. A large window would fill each to its own budget."""

_caches: list["PictureCache[Any]"] = []
_uses = count()
_screen_clears: list[Callable[[], None]] = []


@dataclass(slots=True)
class _KeptPicture:
    picture: Surface
    last_use: int


class PictureCache(Generic[P]):
    """A painting function that keeps its latest pictures, and always the very last."""

    def __init__(self, paint: Callable[P, Surface], megabytes: float) -> None:
        self._paint, self._budget = paint, megabytes * 2**20
        self._kept: OrderedDict[Hashable, _KeptPicture] = OrderedDict()
        self.used = 0
        _caches.append(self)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Surface:
        kept, key = self._kept, (args, *kwargs.items())
        if (found := kept.get(key)) is not None:
            kept.move_to_end(key)
            found.last_use = next(_uses)
            return found.picture
        picture = self._paint(*args, **kwargs)
        kept[key] = _KeptPicture(picture, next(_uses))
        self.used += _weight(picture)
        while self.used > self._budget and len(kept) > 1:
            self.drop_stalest()
        while sum(cache.used for cache in _caches) > MEGABYTES_IN_ALL * 2**20:
            if not (roomy := [cache for cache in _caches if len(cache._kept) > 1]):
                break
            min(roomy, key=lambda cache: next(iter(cache._kept.values())).last_use).drop_stalest()
        return picture

    def drop_stalest(self) -> None:
        """Let go of the picture that has gone longest unused."""
        self.used -= _weight(self._kept.popitem(last=False)[1].picture)

    def clear(self) -> None:
        """Let go of every picture."""
        self._kept.clear()
        self.used = 0


def cached_pictures(megabytes: float) -> Callable[[Callable[P, Surface]], PictureCache[P]]:
    """Like `lru_cache`, but bounded by size: one picture can outweigh a thousand others."""
    return lambda paint: PictureCache(paint, megabytes)


def screen_pictures(megabytes: float) -> Callable[[Callable[P, Surface]], PictureCache[P]]:
    """`cached_pictures` for backdrops and the like, which are of no use to the next screen."""

    def cached(paint: Callable[P, Surface]) -> PictureCache[P]:
        cache = PictureCache(paint, megabytes)
        _screen_clears.append(cache.clear)
        return cache

    return cached


def forget_screen_pictures() -> None:
    """Let go of all that `screen_pictures` has kept."""
    for clear in _screen_clears:
        clear()


def forget_pictures() -> None:
    """Empty every cache of pictures."""
    for cache in _caches:
        cache.clear()


def _weight(picture: Surface) -> int:
    overhead = 1024
    return 4 * picture.width * picture.height + overhead
