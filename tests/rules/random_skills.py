"""Legal skills put together at random, from every part and effect that there is."""

from functools import cache
from random import Random

from msgspec import inspect as shape
from msgspec.structs import replace

from game.content.warband import under
from game.rules.effects import every_effect
from game.rules.parts.conditions import CONDITIONS
from game.rules.parts.duration import Duration
from game.rules.parts.when import When
from game.rules.profile import Aim, Skill, Use
from game.rules.sides import Side
from game.rules.skill_totals import conflict_in

WORDS = ("relic", "prey")
"""Every keyword, mark and token is one of these, so that conditions on them come true."""
type_of = cache(shape.type_info)
LARGEST = 4
"""Numbers stay small, so that games go on long enough for skills to meet."""


def random_value(chance, kind):
    """A value of a field's type. A struct may raise ValueError."""
    match kind:
        case shape.UnionType():
            return random_value(chance, chance.choice(kind.types))
        case shape.NoneType():
            return None
        case shape.BoolType():
            return chance.random() < 0.5
        case shape.EnumType():
            return chance.choice(list(kind.cls))
        case shape.LiteralType():
            return chance.choice(kind.values)
        case shape.IntType() | shape.FloatType():
            least = max(-2, 1 if kind.ge is None else int(-(-kind.ge // 1)))
            number = chance.randint(least, int(max(least, min(kind.le or LARGEST, LARGEST))))
            return number if isinstance(kind, shape.IntType) else 2.0 * number
        case shape.StrType() if kind.pattern:
            return chance.choice(("D3", "D6"))
        case shape.StrType():
            return chance.choice(WORDS)
        case shape.VarTupleType():
            return (random_value(chance, kind.item_type),)
        case shape.StructType():
            given = [field for field in kind.fields if field.required or chance.random() < 0.6]
            return kind.cls(**{field.name: random_value(chance, field.type) for field in given})
    raise NotImplementedError(kind)


def random_skill(chance, name="Trick", effect=None, **parts):
    """A skill that the rules accept. `effect` is a kind that it must have; `parts` are fixed."""
    kind = effect or chance.choice(every_effect())
    for attempt in range(5000):
        if effect is None and attempt % 200 == 199:  # That kind may not go with the fixed parts.
            kind = chance.choice(every_effect())
        try:
            skill = Skill(name, **(_parts(chance, kind) | parts))
        except ValueError:
            continue
        if conflict_in(skill) is None:
            return skill
    raise AssertionError(f"No legal skill has {effect} and {parts}.")


def _parts(chance, kind):
    def maybe(share, choices):
        return chance.choice(list(choices)) if chance.random() < share else None

    def built(kinds):
        return tuple(random_value(chance, type_of(each)) for each in kinds)

    use = chance.choice([*kind.uses, *[Use.TRIGGERED] * 3 * (Use.TRIGGERED in kind.uses)])
    aim = maybe(0.75, Aim) or Aim.SELF
    return {
        "effects": built([kind, *chance.sample(every_effect(), chance.choice((0, 0, 1, 2)))]),
        "use": use,
        "when": chance.choice(list(When)) if use is Use.TRIGGERED else None,
        "cost": 0 if use is Use.PASSIVE else chance.choice((0, 0, 1)),
        "aim": aim,
        "range": 0.0 if aim is Aim.SELF else chance.choice((0.0, 4.0, 10.0, 30.0)),
        "conditions": built(chance.sample(CONDITIONS, chance.choice((0, 0, 1, 1, 2)))),
        "duration": maybe(0.5, Duration),
        "per_round": maybe(0.3, (1, 2)),
        "per_game": maybe(0.2, (1, 3)),
    }


def with_random_skills(state, seed, each=3):
    """A game in which every miniature has so many random skills, and each warband one more."""
    chance = Random(seed)
    shared = {
        side: random_skill(chance, f"{side.label} Way", warband=True, each=chance.random() < 0.5)
        for side in Side
    }
    for m in state.miniatures.values():
        own = [random_skill(chance, f"Trick {n}") for n in range(1, each + 1)]
        keywords = tuple(chance.sample(WORDS, chance.randint(0, 1)))
        profile = replace(m.profile, skills=(*own, shared[m.side]), latent=(), keywords=keywords)
        state = state.changing(m.id, profile=under(profile, state.modules))
    return state
