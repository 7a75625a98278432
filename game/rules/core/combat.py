"""Combat: an attack as declared, the dice that each side takes up, and what they do."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from game.rules.dice import D6, REROLL, Throw, failures, successes
from game.rules.events.combat import Answered, ShotAt, Unharmed, Weapon
from game.rules.events.rounds import Bonus, Rolled
from game.rules.forbidding import require_may_attack
from game.rules.game import Game, ask
from game.rules.hooks import Harm
from game.rules.ids import Refusal, Rule, RuleId
from game.rules.kinds import AttackKind, BonusKind, DefenceKind, HarmKind, RollPurpose
from game.rules.modifiers import NO_REROLLS, Rerolls, RollKind, half
from game.rules.position import Position
from game.rules.profile import Pool, Skill
from game.rules.skill_totals import modifiers_of
from game.rules.state import Id

SOUL = Bonus(Rule.DICE_ENSOUL, BonusKind.SOUL)
DEFENCE_RULES = {
    DefenceKind.DODGE: Rule.DODGE_CANCEL,
    DefenceKind.STRIKE_BACK: Rule.COMBAT_OPPOSED,
    DefenceKind.STAND_AND_SHOOT: Rule.STAND_FIGHT,
    DefenceKind.RETURN_FIRE: Rule.SHOOT_RETURN_FIRE,
    DefenceKind.FLEE_UNDER_FIRE: Rule.SHOOT_FLEE_UNDER_FIRE,
    DefenceKind.SKILL: Rule.SKILL_REACTION,
}
"""The rule that each answer cites."""


@dataclass(frozen=True)
class Combat:
    """An attack that has been declared and awaits its answer."""

    attacker: Id
    target: Id
    weapon: Weapon
    rule: RuleId
    """What it cites: an ordinary attack, a Charge, an Ambush, and so on."""
    bonuses: tuple[Bonus, ...] = ()
    """Those fixed by the declaration, the Soul die included."""
    extra_dice: int = 0
    skill: Skill | None = None
    may_stand: bool = False
    """Whether the target meets `stand.who`, being ranged aside."""
    dodge_only: bool = False
    kind: AttackKind = AttackKind.ORDINARY
    catch: bool = False
    """Whether a Charge has caught its target in flight."""


@dataclass(frozen=True)
class CombatRoll:
    """The pool that one miniature takes up, with its bonuses."""

    who: Id
    pool: Pool
    rule: RuleId
    bonuses: tuple[Bonus, ...] = ()
    purpose: RollPurpose = RollPurpose.ATTACK
    sure: int = 0
    """Successes that it has over and above its dice."""
    rerolls: Rerolls = NO_REROLLS
    skills: tuple[str, ...] = ()
    """The names of the skills that have changed it, bonuses aside."""

    @property
    def sixes(self) -> tuple[Bonus, ...]:
        """The bonuses that fit in the pool."""
        return self.bonuses[: self.pool.dice]

    @property
    def rolled(self) -> int:
        """How many dice are left to roll."""
        return self.pool.dice - len(self.sixes)

    def read(self, faces: tuple[int, ...]) -> tuple[int, int]:
        """The successes of a roll, its bonuses included, and how many dice failed."""
        target = self.pool.target
        rolled = successes((*faces, *(D6 for _ in self.sixes)), target)
        return rolled + self.sure, failures(faces, target)


@dataclass(frozen=True)
class Exchange:
    """An attack and its answer, with nothing left to do but roll."""

    combat: Combat
    defence: DefenceKind
    attack: CombatRoll
    answer: CombatRoll | None
    opposed: bool = False
    riposte: bool = False
    cancelled: int = 0
    """Successes of the attack that are lost, whatever is rolled."""
    wounds_back: int = 0
    """Wounds to the attacker, whatever is rolled."""
    halved: tuple[bool, bool] = (False, False)
    """Whether the wounds to the target are halved, and whether those to the attacker are."""
    foiled: bool = False
    """Whether the reaction skill forbids the attack, so that nothing is rolled."""
    skill: Skill | None = None
    """The reaction skill, if that was the answer."""
    screen: Id | None = None

    @property
    def rule(self) -> Rule:
        """The rule that the answer cites."""
        return DEFENCE_RULES[self.defence]

    @property
    def ensouled_answer(self) -> bool:
        """Whether the target has committed a Soul die."""
        return self.answer is not None and SOUL in self.answer.bonuses


def soul_bonus(position: Position, who: Id, ensoul: bool, besides: int = 0) -> tuple[Bonus, ...]:
    """The bonus of a Soul die if one is committed, over and above what else is to be paid."""
    if not ensoul:
        return ()
    side = position[who].side
    if position.state.souls[side] <= besides:
        raise Refusal(Rule.DICE_ENSOUL, f"{side.label} has no Soul die to spare.")
    return (SOUL,)


def require_enemy(position: Position, who: Id, target: Id, rule: RuleId) -> None:
    """Refuse a target that is not a standing enemy."""
    if position.is_enemy(who, target):
        return
    fallen = position.state.miniatures.get(target)
    if fallen is not None and not fallen.standing:
        raise Refusal(position.hooks.fallen_rule, f"{fallen.name} is {fallen.status}.")
    raise Refusal(rule, "The target must be an enemy.")


def plan_melee(position: Position, who: Id, target: Id, ensoul: bool) -> Combat:
    """An attack on an enemy in contact. Raises Refusal."""
    name = position.name(who)
    if position[who].profile.ranged:
        raise Refusal(Rule.COMBAT_MELEE, f"{name} is ranged, and never makes a melee attack.")
    require_enemy(position, who, target, Rule.COMBAT_MELEE)
    if target not in position.enemies_touching(who):
        raise Refusal(Rule.COMBAT_MELEE, f"{name} does not touch {position.name(target)}.")
    require_may_attack(position, who, target)
    return Combat(who, target, Weapon.MELEE, Rule.COMBAT_MELEE, soul_bonus(position, who, ensoul))


def skill_bonuses(
    position: Position, who: Id, kind: RollKind, other: Id | None = None
) -> Iterator[Bonus]:
    """The bonuses that a miniature's skills give to a kind of roll, against an enemy."""
    for skill in position.lasting_skills(who, other):
        for _ in range(modifiers_of(skill).bonuses.count(kind)):
            yield Bonus(Rule.SKILL_LASTING, BonusKind.SKILL, skill.id)


def support(position: Position, who: Id, opponent: Id) -> Iterator[Bonus]:
    """The bonus that an ally gives in melee."""
    me = position[who]
    touched = opponent if me.aggressive else who
    if any(o != who and position[o].side is me.side for o in position.table.touching(touched)):
        yield Bonus(Rule.COMBAT_SUPPORT, BonusKind.SUPPORT)


def combat_roll(
    position: Position, who: Id, other: Id, rule: Rule, *bonuses: Iterable[Bonus]
) -> CombatRoll:
    """The pool of a miniature's present mode against an enemy, with some bonuses."""
    pool = position.pool(who, other=other)
    return CombatRoll(who, pool, rule, tuple(b for some in bonuses for b in some))


def attack_roll(position: Position, combat: Combat) -> CombatRoll:
    """What the attacker rolls."""
    who, target = combat.attacker, combat.target
    bonuses = (*combat.bonuses, *_gained_since_declaring(position, combat))
    if not position.state.souls[position[who].side]:  # A skill has taken the die since.
        bonuses = tuple(bonus for bonus in bonuses if bonus != SOUL)
    if combat.weapon is Weapon.MELEE:
        bonuses += (
            *support(position, who, target),
            *skill_bonuses(position, who, RollKind.MELEE, target),
        )
    pool = position.pool(who, extra_dice=combat.extra_dice, other=target)
    return CombatRoll(who, pool, combat.rule, bonuses)


def _gained_since_declaring(position: Position, combat: Combat) -> Iterable[Bonus]:
    """Bonuses on a Charge or a shot that skills give now, and did not when it was declared."""
    if combat.weapon is Weapon.SHOT:
        kind = RollKind.SHOT
    elif any(bonus.kind is BonusKind.CHARGE for bonus in combat.bonuses):
        kind = RollKind.CHARGE
    else:
        return ()
    now = list(skill_bonuses(position, combat.attacker, kind, combat.target))
    return (Counter(now) - Counter(combat.bonuses)).elements() if now else ()


async def roll_pool(game: Game, roll: CombatRoll) -> tuple[int, int]:
    """Roll a pool, and give its successes and how many dice failed."""
    if SOUL in roll.bonuses:
        game.add_souls(game[roll.who].side, -1, Rule.DICE_ENSOUL)
    faces = await _throw_pool(game, roll)
    rerolled, kept = roll.rerolls.split(faces, roll.pool.target)
    if rerolled:
        faces = kept + await _throw_pool(game, roll, rerolled, kept)
    return roll.read(faces)


async def _throw_pool(
    game: Game, roll: CombatRoll, rerolled: tuple[int, ...] = (), kept: tuple[int, ...] = ()
) -> tuple[int, ...]:
    """Throw all of a pool's dice, or some of them again, and give the new faces."""
    side, target, again = game[roll.who].side, roll.pool.target, bool(rerolled)
    faces: tuple[int, ...] = ()
    if dice := len(rerolled) or roll.rolled:
        throw = Throw(game.now, side, roll.rule, dice, D6, roll.who, target, roll.purpose)
        faces = await ask(
            replace(throw, rerolls=NO_REROLLS if again else roll.rerolls, again=again)
        )
    game.emit(
        Rolled(
            REROLL if again else roll.rule,
            side,
            faces,
            roll.read(kept + faces)[0],
            roll.who,
            plus=float(roll.sure),
            target=target,
            bonuses=roll.sixes,
            purpose=roll.purpose,
            rerolled=rerolled,
            kept=kept,
            skills=roll.skills,
        )
    )
    return faces


def harms(exchange: Exchange, hits: int, answers: int) -> tuple[Harm, Harm]:
    """What the two rolls do to the target and to the attacker."""
    attacker, target = exchange.combat.attacker, exchange.combat.target
    hits = max(0, hits - exchange.cancelled)
    if exchange.opposed:
        dealt, returned = hits, answers
        rule = back = Rule.COMBAT_OPPOSED
    else:
        dealt, returned = max(0, hits - answers), max(0, answers - hits) * exchange.riposte
        rule, back = Rule.DODGE_CANCEL, Rule.DODGE_RIPOSTE
        if exchange.skill is not None:
            rule = back = Rule.SKILL_REACTION
    kind = HarmKind.RIPOSTE if exchange.riposte else HarmKind.ATTACK
    returned += exchange.wounds_back
    if exchange.foiled:
        dealt = returned = 0
    dealt = half(dealt) if exchange.halved[0] else dealt
    returned = half(returned) if exchange.halved[1] else returned
    return (
        Harm(target, attacker, dealt, rule, exchange.combat.skill),
        Harm(attacker, target, returned, back, exchange.skill, kind),
    )


def crossfire(exchange: Exchange, misses: int) -> CombatRoll:
    """The failed dice of a shot, taken up again against its screen."""
    attack = exchange.attack
    return CombatRoll(
        attack.who,
        Pool(misses, attack.pool.target),
        Rule.SHOOT_CROSSFIRE,
        purpose=RollPurpose.CROSSFIRE,
    )


async def roll_exchange(game: Game, exchange: Exchange) -> list[Harm]:
    """Roll the attack, the answer and any crossfire. Gives the harm, the target's first."""
    hits, misses = await roll_pool(game, exchange.attack)
    answers = 0 if exchange.answer is None else (await roll_pool(game, exchange.answer))[0]
    done = list(harms(exchange, hits, answers))
    if exchange.screen is not None and misses:
        again = crossfire(exchange, misses)
        strays, _ = await roll_pool(game, again)
        done.append(Harm(exchange.screen, again.who, strays, again.rule, kind=HarmKind.CROSSFIRE))
    return done


ExchangeRoller = Callable[[Game, Exchange], Awaitable[list[Harm]]]
"""Where the harm of an exchange comes from. The odds suppose each result in place of the dice."""


async def resolve(
    game: Game, exchange: Exchange, roll: ExchangeRoller = roll_exchange
) -> list[Harm]:
    """Roll a combat and land its wounds together, and give them. It changes nobody's mode."""
    combat = exchange.combat
    game.emit(Answered(exchange.rule, combat.target, combat.attacker, exchange.defence))
    done = await roll(game, exchange)
    if not done[0].wounds:
        game.emit(Unharmed(done[0].rule, combat.target, combat.attacker))
    for harm in done:
        if harm.wounds:
            await game.now.hooks.apply_harm(game, harm)
    if combat.weapon is Weapon.SHOT:
        game.emit(ShotAt(Rule.SHOOT_GET_DOWN, combat.target))
    if exchange.defence is DefenceKind.RETURN_FIRE:
        game.emit(ShotAt(Rule.SHOOT_GET_DOWN, combat.attacker))
    return done
