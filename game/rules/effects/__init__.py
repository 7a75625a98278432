"""The effects from which every skill is built: one class in each file, and `base.py` says how.

The files are found when a skill is first read, not when this package is imported. A Skill holds
effects and the state holds Skills, so only then may an effect import the rest of the rules.
"""

import pkgutil
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Union

if TYPE_CHECKING:
    from game.rules.effects.base import Effect

    AnyEffect = Effect
else:

    def __getattr__(name):
        if name != "AnyEffect":
            raise AttributeError(name)
        return Union[every_effect()]  # noqa: UP007 (the members are not known statically)


@cache
def every_effect() -> tuple[type["Effect"], ...]:
    """Every kind of effect, in the order of their files' names."""
    root = import_module(f"{__name__}.base").Effect
    names = sorted({found.name for found in pkgutil.iter_modules(__path__)} - {"base"})
    return tuple(
        kind
        for module in (import_module(f"{__name__}.{name}") for name in names)
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, root)
        if kind.__module__ == module.__name__
    )
