"""What the odds say: each miniature's possible fates, and the chances on which they hinge."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from game.analysis.odds.chance import CERTAIN, NEVER, Chances, distribution
from game.analysis.odds.stakes import StakeChances
from game.rules.answers import Answer
from game.rules.core.combat import Exchange
from game.rules.position import Position
from game.rules.sides import Side
from game.rules.state import Id, Miniature, Status

FALL_WEIGHT = 2
"""How many Wounds a fall counts for, over and above those lost, when answers are compared."""
BEST_ANSWER = "Any attack meets its best answer."


class Fate(NamedTuple):
    """One way in which a miniature can come out of something."""

    wounds: int
    """As Part 1 deals them, however many it had left."""
    left: int
    """Its Wounds, or its Vitality less its F/F, which can be below 0."""
    status: Status = Status.STANDING

    @staticmethod
    def of(position: Position, miniature: Miniature, wounds: int = 0) -> "Fate":
        """The fate of a miniature that has ended up so."""
        return Fate(wounds, position.hooks.wounds_left(miniature), miniature.status)


@dataclass(frozen=True)
class Risk:
    """All that may become of one miniature."""

    side: Side
    had: int
    """What it has left beforehand."""
    fates: Chances[Fate]
    was: Status = Status.STANDING

    @staticmethod
    def none(position: Position, who: Id) -> "Risk":
        """The risk to a miniature that nothing threatens."""
        now = Fate.of(position, position[who])
        return Risk(position[who].side, now.left, {now: CERTAIN}, now.status)

    def chance(self, wanted: Callable[[Fate], bool]) -> Fraction:
        """The chance of some kind of fate."""
        return sum((chance for fate, chance in self.fates.items() if wanted(fate)), NEVER)

    @cached_property
    def wounds(self) -> Chances[int]:
        """The wounds dealt to it, fewest first."""
        return distribution(sorted((fate.wounds, chance) for fate, chance in self.fates.items()))

    @cached_property
    def lost(self) -> Chances[int]:
        """The Wounds that it loses or the F/F that it gains, fewest first."""
        return distribution(sorted((max(0, self.had - f.left), p) for f, p in self.fates.items()))

    @cached_property
    def mean(self) -> Fraction:
        """What it loses on average, counting no more than it had."""
        return sum((min(lost, self.had) * chance for lost, chance in self.lost.items()), NEVER)

    @cached_property
    def falls(self) -> Fraction:
        """The chance that it is Wasted, incapacitated or killed."""
        return self.chance(lambda fate: fate.status not in (Status.STANDING, self.was))

    @cached_property
    def dies(self) -> Fraction:
        """The chance that it dies, under Fight or Flight."""
        return self.chance(lambda fate: fate.status is Status.DEAD)

    @property
    def unharmed(self) -> Fraction:
        """The chance that it loses nothing."""
        return self.lost.get(0, NEVER)

    @property
    def unchanged(self) -> Fraction:
        """The chance that it comes out neither worse nor better."""
        return self.chance(lambda fate: (fate.left, fate.status) == (self.had, self.was))


class Contingency(StrEnum):
    """Something that may or may not happen on the way. The value is a caption for its chance."""

    REACHES = "The Charge reaches"
    GETS_AWAY = "The flight gets away"
    REDIRECTS = "The Charge can redirect"
    SPRINGS = "The Ambush is sprung"
    COVER = "The flight finds cover"
    BREAKS_OFF = "The warband breaks off"
    ESCAPES = "The warband escapes, even if pursued"
    OVERTAKES = "The pursuit overtakes"
    DISPLACES = "The skill moves a miniature"
    STRAINS = "The skill strains its user"
    INSTINCT = "Instinct takes over"


class RedirectRisk(NamedTuple):
    """How a flight leaves one of the fugitive's allies open to a redirected Charge."""

    chance: Fraction
    """That the charger is free to turn on it, and can reach it."""
    odds: "Forecast"
    """The attack on it, if the charger does."""


@dataclass(frozen=True)
class Forecast:
    """What an answer may lead to, up to the end of any combat."""

    risks: Mapping[Id, Risk] = field(default_factory=dict)
    """Each miniature that takes part. The chance that no combat follows is counted in."""
    contingencies: Mapping[Contingency, Fraction] = field(default_factory=dict)
    exchanges: tuple[Exchange, ...] = ()
    """The dice that would be taken up, with their bonuses. Only free attacks come several."""
    reply: Answer | None = None
    """The other side's best answer, which the figures assume."""
    replies: Mapping[Answer, "Forecast"] = field(default_factory=dict)
    """The forecast against each answer that the other side has."""
    assumes: tuple[str, ...] = ()
    """Each choice besides `reply` that the figures take for granted, as a sentence to be shown.

    None starts with a name, so that each can be put in lower case after "Assumes".
    """
    redirects: Mapping[Id, RedirectRisk] = field(default_factory=dict)
    """Each ally that a flight leaves in reach, whichever of them `risks` takes to be attacked."""
    stakes: StakeChances = field(default_factory=dict)
    """The tokens that may change hands, and the points that may be scored."""

    @property
    def exchange(self) -> Exchange | None:
        """The last combat, if there is one."""
        return self.exchanges[-1] if self.exchanges else None

    def margin(self, side: Side) -> Fraction:
        """How much more the other side stands to lose than this one, in Wounds."""
        costs = ((r.side, r.mean + FALL_WEIGHT * r.falls + r.dies) for r in self.risks.values())
        return sum((-cost if loser is side else cost for loser, cost in costs), NEVER)


def _assumed_by(part: Forecast) -> tuple[str, ...]:
    """What one part of a larger forecast takes for granted, now that its reply goes unnamed."""
    return part.assumes if part.reply is None else assuming(part, BEST_ANSWER).assumes


def against(side: Side, replies: Mapping[Answer, Forecast]) -> Forecast:
    """The forecast when a side picks the best of its answers, the first among equals."""
    reply = max(replies, key=lambda answer: replies[answer].margin(side))
    best = replies[reply]
    return replace(best, reply=reply, replies=replies, assumes=_assumed_by(best))


def mixed(position: Position, cases: Iterable[tuple[Forecast, Fraction]]) -> Forecast:
    """One forecast from several that exclude each other. It shows the likeliest one's dice."""
    listed = [(case, chance) for case, chance in cases if chance]
    risks = {}
    for who in dict.fromkeys(who for case, _ in listed for who in case.risks):
        safe = Risk.none(position, who)
        fates = distribution(
            (fate, chance * share)
            for case, chance in listed
            for fate, share in case.risks.get(who, safe).fates.items()
        )
        risks[who] = replace(safe, fates=fates)
    contingencies = distribution(
        (h, p * share) for case, p in listed for h, share in case.contingencies.items()
    )
    dice = distribution((case.exchanges, chance) for case, chance in listed)
    shown = max(dice, key=lambda exchanges: (len(exchanges), dice[exchanges]))
    assumes = dict.fromkeys(choice for case, _ in listed for choice in _assumed_by(case))
    return Forecast(
        risks,
        contingencies,
        shown,
        assumes=tuple(assumes),
        redirects=_openings(position, listed),
        stakes=distribution(
            (stake, p * share) for case, p in listed for stake, share in case.stakes.items()
        ),
    )


def mixed_replies(
    position: Position, cases: Sequence[tuple[Forecast, Fraction]]
) -> dict[Answer, Forecast]:
    """The mixed forecast against each reply, in whichever of the cases it can be given."""
    return {
        answer: mixed(position, ((case.replies.get(answer, case), p) for case, p in cases))
        for answer in dict.fromkeys(answer for case, _ in cases for answer in case.replies)
    }


def _openings(
    position: Position, cases: Sequence[tuple[Forecast, Fraction]]
) -> dict[Id, RedirectRisk]:
    openings = {}
    for who in dict.fromkeys(who for case, _ in cases for who in case.redirects):
        ways = [(case.redirects[who], p) for case, p in cases if who in case.redirects]
        chance = sum((way.chance * p for way, p in ways), NEVER)
        attacks = [(way.odds, way.chance * p / chance) for way, p in ways]
        replies = mixed_replies(position, attacks)
        odds = against(position[who].side, replies) if replies else mixed(position, attacks)
        openings[who] = RedirectRisk(chance, odds)
    return openings


def with_contingency(
    forecast: Forecast, contingency: Contingency, chance: Fraction | bool
) -> Forecast:
    """The same forecast, with one more chance named."""
    return replace(
        forecast, contingencies={contingency: Fraction(chance), **forecast.contingencies}
    )


def assuming(forecast: Forecast, *choices: str) -> Forecast:
    """The same forecast, saying what more it takes for granted."""
    return replace(forecast, assumes=tuple(dict.fromkeys((*forecast.assumes, *choices))))


def assuming_throughout(forecast: Forecast, *choices: str) -> Forecast:
    """The same, for choices that come before any of its replies."""
    if not choices:
        return forecast
    replies = {answer: assuming(odds, *choices) for answer, odds in forecast.replies.items()}
    return assuming(replace(forecast, replies=replies), *choices)
