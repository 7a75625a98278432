"""A skill while it is being put together, which need not yet make sense.

A choice is tried on the rules. If they refuse it, the fewest other parts give way that will make
it work; and if none will, it is not offered.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, product
from typing import Any, Literal, NamedTuple

from msgspec import structs

from game.content.ignored.warbands import in_skill
from game.content.pricing.prices import list_price, skill_price
from game.play.narration.terms import skill_text
from game.play.profile_editor.fields import changed, first_tries
from game.play.profile_editor.refusals import finding_in_words, reason_in_words
from game.rules.effects.base import Effect
from game.rules.names import plain
from game.rules.parts.conditions import Condition
from game.rules.parts.duration import Duration
from game.rules.parts.when import Use, When
from game.rules.parts.whom import Aim
from game.rules.profile import Profile, Skill
from game.rules.state import Module

Timing = Use | When
"""When a skill works: a kind of use, or the moment that sets it off."""
PartList = Literal["effects", "conditions"]

TIMINGS: tuple[Timing, ...] = (*(use for use in Use if use is not Use.TRIGGERED), *When)
FIRST_RANGE = 6.0
_FALLBACKS: dict[str, tuple[object, ...]] = {
    "cost": (0, 1),
    "duration": (None, Duration.NEXT_TURN),
    "per_round": (None,),
    "per_game": (None,),
    "in_withdrawal": (False,),
    "damage": (None,),
    "strain": (None,),
}
"""The small parts, and what each may become to make room for a choice."""


class SkillChoice(NamedTuple):
    """What a choice would lead to."""

    draft: SkillDraft
    refusal: str = ""
    """The rules' reason, if it cannot be made to work."""


@dataclass(frozen=True)
class SkillDraft:
    """The fields of a Skill, and whom it is for."""

    parts: Mapping[str, Any]
    owners: tuple[Profile, ...]
    """Without this skill. For a skill of the whole warband, a profile for each miniature."""
    chosen: frozenset[str] = frozenset(("timing", "aim"))
    """Which of these two the player has chosen, so that no effect or condition changes them."""

    @classmethod
    def blank(cls, owners: Sequence[Profile], *, warband: bool = False) -> SkillDraft:
        """An action that does nothing yet."""
        taken = _ids_of(owners)
        names = (f"New skill {n}" if n > 1 else "New skill" for n in count(1))
        name = next(name for name in names if plain(name) not in taken)
        skill = Skill(name, (), use=Use.ACTION, cost=1, warband=warband)
        return replace(cls.copy_of(skill, owners, warband=warband), chosen=frozenset())

    @classmethod
    def copy_of(
        cls, skill: Skill, owners: Sequence[Profile], *, warband: bool = False
    ) -> SkillDraft:
        """A skill that is to be added to those that the owners have."""
        parts = structs.asdict(skill) | {"warband": warband, "each": skill.each and warband}
        return cls(parts, tuple(owners) or (Profile(),))

    @classmethod
    def of(cls, skill: Skill, owners: Sequence[Profile], *, warband: bool = False) -> SkillDraft:
        """One of the owners' skills, to be changed."""
        return cls.copy_of(skill, [_less(owner, skill) for owner in owners], warband=warband)

    def __getitem__(self, name: str) -> Any:
        return self.parts[name]

    @property
    def timing(self) -> Timing:
        timing: Timing = self["when"] or self["use"]
        return timing

    # What the rules make of it

    @cached_property
    def _built(self) -> Skill | str:
        try:
            return Skill(**{**self.parts, "name": self["name"].strip()})
        except ValueError as nonsense:
            return reason_in_words(str(nonsense))

    @property
    def skill(self) -> Skill | None:
        """The skill, if the rules can play it. Save it only if it has no `problem`."""
        return self._built if isinstance(self._built, Skill) else None

    @cached_property
    def refusal(self) -> str:
        """Why its parts make no sense together, or would do nothing for any of its owners."""
        skill = self._built
        if isinstance(skill, str):
            return skill
        if not skill.effects:
            return ""
        findings = min((list(in_skill(skill, owner)) for owner in self.owners), key=len)
        return next((finding_in_words(*finding) for finding in findings), "")

    @property
    def problem(self) -> str:
        """Why it cannot be saved yet, if it cannot."""
        if self.refusal:
            return self.refusal
        if not self["effects"]:
            return "It does nothing yet. Add an effect."
        if not plain(self["name"]):
            return "It needs a name."
        if plain(self["name"]) in _ids_of(self.owners):
            return f"There is already a skill called {self['name'].strip()}."
        return ""

    @property
    def card_text(self) -> str:
        """What its card says, if it makes sense."""
        modules = (Module.FIGHT_OR_FLIGHT,) if self["strain"] else ()
        return "" if self.skill is None else skill_text(self.skill, modules)

    @cached_property
    def price(self) -> int | None:
        """The points that it adds to its owner or its warband, once it can be saved."""
        if self.skill is None or self.problem:
            return None
        if not self["warband"]:
            return skill_price(self.skill, self.owners[0])
        gifted = (structs.replace(each, skills=(*each.skills, self.skill)) for each in self.owners)
        return list_price(gifted) - list_price(self.owners)

    def accepts(self, **parts: object) -> bool:
        """Whether it would make sense with these parts, and no other change."""
        return not self.having(**parts).refusal

    # Changes that are made as they are given

    def having(self, **parts: object) -> SkillDraft:
        """The draft with other values in some fields."""
        return replace(self, parts={**self.parts, **parts})

    def with_field(self, among: PartList, index: int, name: str, value: object) -> SkillDraft:
        """The draft with one effect or condition changed. Raises ValueError."""
        parts = list(self[among])
        parts[index] = changed(parts[index], name, value)
        return self.having(**{among: tuple(parts)})

    # Choices, for which other parts give way

    def choose_timing(self, timing: Timing) -> SkillChoice:
        """Make it work at another time. Its aim may change to suit."""
        wanted = replace(self._timed(timing), chosen=self.chosen | {"timing"})
        if "aim" not in self.chosen and self["aim"] is Aim.ENEMY:
            # Nobody asked for a choice of enemies, so the moment's own is the likelier meaning.
            at_that_enemy = wanted._aimed(Aim.OTHER)
            wanted = wanted if at_that_enemy.refusal else at_that_enemy
        return _first_to_work([wanted], keep=wanted.chosen - {"aim"})

    def choose_aim(self, aim: Aim) -> SkillChoice:
        """Make it work on others."""
        wanted = replace(self._aimed(aim), chosen=self.chosen | {"aim"})
        return _first_to_work([wanted], keep=wanted.chosen)

    def choose_duration(self, duration: Duration | None) -> SkillChoice:
        """Make it hold for longer, or less long."""
        wanted = self.having(duration=duration)
        return SkillChoice(wanted, wanted.refusal)

    def choose_field(self, among: PartList, index: int, name: str, value: object) -> SkillChoice:
        """Change one field of an effect or a condition."""
        try:
            wanted = self.with_field(among, index, name, value)
        except ValueError as nonsense:
            return SkillChoice(self, reason_in_words(str(nonsense)))
        return _first_to_work([wanted], keep=self.chosen)

    def add_effect(self, kind: type[Effect]) -> SkillChoice:
        """Add an effect of a kind, with values that work."""
        start = self
        if kind.wounds_enemy and "aim" not in self.chosen and not self["effects"]:
            aims = (self._aimed(aim) for aim in (Aim.OTHER, Aim.ENEMY))
            start = next((aimed for aimed in aims if not aimed.refusal), self)
        wanted = [start.having(effects=(*self["effects"], each)) for each in first_tries(kind)]
        return _first_to_work(wanted, keep=self.chosen)

    def add_condition(self, kind: type[Condition]) -> SkillChoice:
        """Add a condition of a kind, about someone who is there."""
        fresh = [each for each in first_tries(kind) if each not in self["conditions"]]
        if not fresh:
            return SkillChoice(self, "It has that condition already.")
        wanted = [self.having(conditions=(*self["conditions"], each)) for each in fresh]
        return _first_to_work(wanted, keep=frozenset(("timing", "aim")))

    def without(self, among: PartList, index: int) -> SkillDraft:
        """The draft less one effect or condition."""
        rest = self[among][:index] + self[among][index + 1 :]
        wanted = self.having(**{among: rest})
        return _first_to_work([wanted], keep=frozenset(("timing", "aim"))).draft

    def _timed(self, timing: Timing) -> SkillDraft:
        if isinstance(timing, When):
            return self.having(use=Use.TRIGGERED, when=timing)
        return self.having(use=timing, when=None)

    def _aimed(self, aim: Aim) -> SkillDraft:
        if aim is self["aim"]:
            return self
        reaches = aim.is_chosen or aim.is_radius
        return self.having(aim=aim, range=(self["range"] or FIRST_RANGE) if reaches else 0.0)

    def _rearranged(self, keep: frozenset[str]) -> Iterator[SkillDraft]:
        """The draft as it is, and then with another aim or use, where those may change."""
        uses = () if "timing" in keep else (Use.ACTION, Use.REACTION, Use.PASSIVE)
        aims = () if "aim" in keep else sorted(Aim, key=self._distance_from_aim)
        for timing in dict.fromkeys((self.timing, *uses)):
            for aim in dict.fromkeys((self["aim"], *aims)):
                yield self._timed(timing)._aimed(aim)

    def _distance_from_aim(self, aim: Aim) -> tuple[bool, bool]:
        """An aim that gives way stays on the same side, and needs no choosing if it can help it."""
        return aim.is_hostile != self["aim"].is_hostile, aim not in (Aim.OTHER, Aim.COMRADE)

    def _eased(self) -> Iterator[SkillDraft]:
        """The draft as it is, and then with more and more of its small parts giving way."""
        now = [self[name] for name in _FALLBACKS]
        each = (dict.fromkeys((self[name], *others)) for name, others in _FALLBACKS.items())
        for values in sorted(product(*each), key=lambda values: _differences(values, now)):
            yield self.having(**dict(zip(_FALLBACKS, values, strict=True)))


def _first_to_work(wanted: Sequence[SkillDraft], keep: frozenset[str]) -> SkillChoice:
    """The first of some drafts that makes sense, changed as little as it must be."""
    for arranged in zip(*(draft._rearranged(keep) for draft in wanted), strict=True):
        for eased in zip(*(draft._eased() for draft in arranged), strict=True):
            for draft in eased:
                if not draft.refusal:
                    return SkillChoice(draft)
    return SkillChoice(wanted[0], _last_refusal(wanted[0], keep))


def _last_refusal(wanted: SkillDraft, keep: frozenset[str]) -> str:
    """The reason that is left once all that may has given way."""
    for arranged in wanted._rearranged(keep):
        if playable := [draft for draft in arranged._eased() if draft.skill is not None]:
            return playable[-1].refusal
    sound = (draft for draft in wanted._eased() if draft.accepts(effects=(), conditions=()))
    return next(sound, wanted).refusal


def _differences(values: Iterable[object], others: Iterable[object]) -> int:
    return sum(value != other for value, other in zip(values, others, strict=True))


def _less(owner: Profile, skill: Skill) -> Profile:
    return structs.replace(
        owner,
        skills=tuple(each for each in owner.skills if each.id != skill.id),
        latent=tuple(each for each in owner.latent if each.id != skill.id),
    )


def _ids_of(owners: Sequence[Profile]) -> frozenset[str]:
    return frozenset(skill.id for owner in owners for skill in (*owner.skills, *owner.latent))
