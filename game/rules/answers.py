"""Everything that a player can say to the rules.

A tag is the verb of a script line. Tags and field names are part of the recording format.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.state import Id
from game.table.layout import Point, Value


class Answer(Value, frozen=True, tag_field="do"):
    """An answer to a Decision."""

    who: str
    """The id of the miniature that acts, or the side for a side's own choices."""

    @property
    def verb(self) -> str:
        """The answer's word in a script."""
        return str(self.__struct_config__.tag)


class Ensoulable(Answer, frozen=True, kw_only=True):
    """An answer that can commit a Soul die to its combat roll."""

    ensoul: bool = False

    def ensouled(self, ensoul: bool = True) -> "Ensoulable":
        """The same answer, with or without the Soul die."""
        return replace(self, ensoul=ensoul)


class SpotAnswer(Answer, frozen=True):
    """An answer that names a spot. As an offer it has none yet."""

    to: Point | None = None
    via: tuple[Point, ...] = ()

    def at(self, to: Point, via: tuple[Point, ...] = ()) -> "SpotAnswer":
        """The offer, completed."""
        return replace(self, to=to, via=via)


class Faces(Answer, frozen=True, tag="rolls"):
    """What the dice show."""

    faces: tuple[int, ...]


class First(Answer, frozen=True, tag="first"):
    """Go first this round."""


class Second(Answer, frozen=True, tag="second"):
    """Go second this round."""


class Pass(Answer, frozen=True, tag="pass"):
    """Decline an optional choice."""


class Deploy(Answer, frozen=True, tag="deploy"):
    """Set the warband down in a zone: on the given spots, or else in a line."""

    zone: int
    spots: tuple[tuple[Id, Point], ...] = ()


class Activate(Answer, frozen=True, tag="activate"):
    """Begin a miniature's activation."""


class Ready(Answer, frozen=True, tag="ready"):
    """Spend the turn making a miniature Aggressive."""


class Move(SpotAnswer, frozen=True, tag="move"):
    """Move to a spot."""


class Charge(Ensoulable, frozen=True, tag="charge"):
    """Charge an enemy, to end on the side of it that is nearest `at`."""

    target: Id
    at: Point | None = None


class Attack(Ensoulable, frozen=True, tag="attack"):
    """Attack an enemy in contact."""

    target: Id


class Shoot(Ensoulable, frozen=True, tag="shoot"):
    """Shoot an enemy."""

    target: Id


class Cast(Ensoulable, frozen=True, tag="cast"):
    """Cast a skill, as an action or as the answer to an attack."""

    skill: str
    target: Id | None = None


class Done(Answer, frozen=True, tag="done"):
    """End the activation."""


class Flee(Answer, frozen=True, tag="flee"):
    """Run from a Charge."""


class Hold(Answer, frozen=True, tag="hold"):
    """Await a Charge."""


class GoTo(SpotAnswer, frozen=True, tag="to"):
    """Where to flee, to withdraw, or to shoot from in an Ambush."""


class Chase(Answer, frozen=True, tag="chase"):
    """Spend the second leg on the fleeing miniature."""


class Redirect(Answer, frozen=True, tag="redirect"):
    """Spend the second leg on another enemy."""

    target: Id
    at: Point | None = None


class Stay(Answer, frozen=True, tag="stay"):
    """Stay put."""


class Dodge(Ensoulable, frozen=True, tag="dodge"):
    """Cancel the attack's successes."""


class StrikeBack(Ensoulable, frozen=True, tag="strike-back"):
    """Trade blows."""


class StandAndShoot(Ensoulable, frozen=True, tag="stand-and-shoot"):
    """Shoot a charger as it arrives."""


class ReturnFire(Ensoulable, frozen=True, tag="return-fire"):
    """Trade shots."""


class FleeUnderFire(Ensoulable, frozen=True, tag="flee-under-fire"):
    """Run for cover, then Dodge."""


class Ambush(Ensoulable, frozen=True, tag="ambush"):
    """Interrupt a Move."""


class ReactionShot(Ensoulable, frozen=True, tag="reaction-shot"):
    """Shoot an enemy where it stops."""


class FreeAction(Answer, frozen=True):
    """Something that a module lets the active miniature do at no cost."""


class Perform(Answer, frozen=True, tag="perform"):
    """Take an action that the mission offers."""

    action: str


class FallBack(Answer, frozen=True, tag="fall-back"):
    """Back out of a melee, on guard against one enemy."""

    target: Id


class FleeMelee(Answer, frozen=True, tag="flee-melee"):
    """Turn and run from a melee."""


class Avoid(Answer, frozen=True, tag="avoid"):
    """Take the whole warband away from the encounter."""


class Pursue(Answer, frozen=True, tag="pursue"):
    """Go after a warband that has run."""


class Fight(Answer, frozen=True, tag="fight"):
    """Give way to the instinct to attack."""


class Flight(Answer, frozen=True, tag="flight"):
    """Give way to the instinct to run."""


class Release(FreeAction, frozen=True, tag="release"):
    """Let go of a miniature that is under control."""

    target: Id


class Carry(Answer, frozen=True, tag="carry"):
    """Carry an incapacitated comrade home from an encounter."""

    target: Id


class Rest(Answer, frozen=True, tag="rest"):
    """Rest off one F/F, counted from 1 in the order gained."""

    point: int


class Swap(Answer, frozen=True, tag="swap"):
    """Change a working skill for a latent one."""

    skill: str
    latent: str


class Train(Answer, frozen=True, tag="train"):
    """Spend experience on a basic memory."""

    memory: str


class Learn(Answer, frozen=True, tag="learn"):
    """Spend experience on making a latent skill a working one."""

    latent: str


class ReplacedBy(Answer, frozen=True, tag="replaced-by"):
    """Give a recruit the place of a miniature that is dead, or would sit out."""

    recruit: str


class Concede(Answer, frozen=True, tag="concede"):
    """Give the game up. No Decision offers it: either side may say it at any of them."""

    out_of_time: bool = False
    """Whether the side's clock has said it for them."""


def _spoken(kind: type[Answer]) -> Iterator[type[Answer]]:
    for each in kind.__subclasses__():
        yield from _spoken(each) if each in (Ensoulable, SpotAnswer, FreeAction) else (each,)


ANSWERS = {str(kind.__struct_config__.tag): kind for kind in _spoken(Answer) if kind is not Concede}
"""Every kind of answer that a Decision may take, by its verb."""
