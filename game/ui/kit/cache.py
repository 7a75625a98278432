"""Rendered pictures, kept up to a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, ParamSpec

from pygame import Surface

P = ParamSpec("P")
_clears: list[Callable[[], None]] = []
_screen_clears: list[Callable[[], None]] = []


class PictureCache(Generic[P]):
    """A painting function that keeps its latest pictures, and always the very last."""

    def __init__(self, paint: Callable[P, Surface], megabytes: float) -> None:
        self._paint, self._budget = paint, megabytes * 2**20
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._used = 0
        _clears.append(self.clear)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Surface:
        kept, key = self._kept, (args, *kwargs.items())
        if (picture := kept.get(key)) is not None:
            kept.move_to_end(key)
            return picture
        picture = kept[key] = self._paint(*args, **kwargs)
        self._used += _weight(picture)
        while self._used > self._budget and len(kept) > 1:
            self._used -= _weight(kept.popitem(last=False)[1])
        return picture

    def clear(self) -> None:
        """Let go of every picture."""
        self._kept.clear()
        self._used = 0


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
    for clear in _clears:
        clear()


def _weight(picture: Surface) -> int:
    overhead = 1024
    return 4 * picture.width * picture.height + overhead
