"""The answer to an attack, and the fight that follows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.rules import durations
from game.rules.answers import (
    Answer,
    Cast,
    Dodge,
    Ensoulable,
    Flee,
    FleeUnderFire,
    Hold,
    ReturnFire,
    StandAndShoot,
    StrikeBack,
)
from game.rules.core.combat import (
    DEFENCE_RULES,
    Combat,
    CombatRoll,
    Exchange,
    ExchangeRoller,
    attack_roll,
    combat_roll,
    resolve,
    roll_exchange,
    skill_bonuses,
    soul_bonus,
    support,
)
from game.rules.core.combat_changes import with_lasting_skills
from game.rules.core.flee import flee_under_fire
from game.rules.core.shooting import cover_bonuses, require_shot, screen, shooting_bonuses
from game.rules.core.skills import Casting, cast, castable, skill_roll_bonuses
from game.rules.decision import MiniatureDecision
from game.rules.effects.base import RollAction
from game.rules.events.combat import Attacked, Foiled, Weapon
from game.rules.events.rounds import Bonus
from game.rules.forbidding import attack_forbiddance, require_not_forbidden
from game.rules.game import Game, ask
from game.rules.ids import Refusal, Rule, declare_rule
from game.rules.kinds import AttackKind, DefenceKind, RollPurpose
from game.rules.modifiers import Forbidden, RollKind
from game.rules.parts.conditions import Parties
from game.rules.parts.when import When
from game.rules.position import Position
from game.rules.profile import ActiveSkill, Skill, Use
from game.rules.recipients import out_of_reach
from game.rules.skill_totals import roll_of
from game.rules.state import Id
from game.rules.triggers import Trigger, before_dice, fire, fire_each

SKILL_FOILED = declare_rule("skill.foiled")


@dataclass
class AnswerAttack(MiniatureDecision[Exchange]):
    """How the target meets an attack. For Flee under fire, the plan is the Dodge from here."""

    combat: Combat
    committed: bool | None = None
    """Whether a Soul die went with an answer that is already given. None until one is."""

    takes = (Dodge, StrikeBack, StandAndShoot, ReturnFire, FleeUnderFire, Cast, Flee)
    rule = Rule.COMBAT_ANSWER

    @property
    def subject(self) -> Id:
        return self.combat.target

    @property
    def question(self) -> str:
        how = "shot at" if self.combat.weapon is Weapon.SHOT else "attacked"
        return f"{self.position.name(self.subject)} is {how}"

    def concerns(self, answer: Answer) -> bool:
        if isinstance(answer, Hold):
            return answer.who == self.subject and self.combat.kind is AttackKind.REDIRECTED
        if isinstance(answer, Cast) and answer.who != self.subject:
            return False  # Another miniature's skill belongs to its own activation.
        return super().concerns(answer)

    def candidates(self) -> Iterator[Answer]:
        who, profile = self.subject, self.position.profile(self.subject)
        yield Dodge(who)
        if self.combat.weapon is Weapon.MELEE:
            yield StandAndShoot(who) if profile.ranged else StrikeBack(who)
        elif self.combat.weapon is Weapon.SHOT:
            if profile.ranged:
                yield ReturnFire(who)
            yield FleeUnderFire(who)
        yield from (Cast(who, skill.id) for skill in profile.skills if skill.use is Use.REACTION)

    def _plan(self, answer: Answer) -> Exchange:
        self._require_allowed(answer)
        assert isinstance(answer, Ensoulable)
        position, combat, who = self.position, self.combat, self.subject
        if isinstance(answer, Cast):
            return self._reaction(answer)
        souls = soul_bonus(position, who, self._ensoul(answer))
        match answer:
            case StrikeBack():
                exchange = self._opposed(DefenceKind.STRIKE_BACK, souls)
            case StandAndShoot():
                exchange = self._opposed(DefenceKind.STAND_AND_SHOOT, souls)
            case ReturnFire():
                bonuses = (*shooting_bonuses(position, who, combat.attacker), *souls)
                exchange = self._opposed(DefenceKind.RETURN_FIRE, bonuses)
            case FleeUnderFire():
                exchange = self._exchange(DefenceKind.FLEE_UNDER_FIRE, self._dodge(souls))
            case _:
                exchange = self._exchange(DefenceKind.DODGE, self._dodge(souls))
                exchange = replace(exchange, riposte=self._could_hit_back())
        return self._settled(exchange)

    def _settled(self, exchange: Exchange) -> Exchange:
        """Skills have their say on the dice, and then the modules."""
        position = self.position
        adjusted = position.hooks.adjust(position, before_dice(position, exchange))
        return with_lasting_skills(position, adjusted)

    def _ensoul(self, answer: Ensoulable) -> bool:
        if self.committed is None:
            return answer.ensoul
        if answer.ensoul:
            raise Refusal(Rule.DICE_ENSOUL, "The Soul die is committed with the answer.")
        return self.committed and self.position.state.souls[self.side] > 0

    def _require_allowed(self, answer: Answer) -> None:
        """Refuse an answer for the most specific reason that there is."""
        target, combat = self.position[self.subject], self.combat
        if combat.kind is AttackKind.REDIRECTED and isinstance(answer, Flee | Hold | StandAndShoot):
            reason = "The Flee was this side's one reaction to the Charge."
            raise Refusal(Rule.FLEE_SECOND_TARGET, reason)
        if answer.who != target.id:
            raise Refusal(Rule.TURN_REACTIONS, f"Only {target.name}, the target, may answer.")
        if isinstance(answer, Dodge):
            return
        if target.fleeing or self.committed is not None:
            raise Refusal(Rule.FLEE_MUST_DODGE, f"{target.name} is fleeing, and must Dodge.")
        if combat.dodge_only:
            raise Refusal(combat.rule, f"Against this shot {target.name} can only Dodge.")
        self._require_means(answer)

    def _require_means(self, answer: Answer) -> None:
        position, combat = self.position, self.combat
        target, shot = position[combat.target], combat.weapon is Weapon.SHOT
        if isinstance(answer, StrikeBack | StandAndShoot):
            require_not_forbidden(position, target.id, Forbidden.ATTACKING, combat.attacker)
        elif isinstance(answer, FleeUnderFire):
            require_not_forbidden(position, target.id, Forbidden.FLEEING)
        match answer:
            case Flee():
                raise Refusal(
                    Rule.FLEE_WHO, "Only a Charge's target may Flee, after the first leg."
                )
            case StrikeBack() if target.profile.ranged or combat.weapon is not Weapon.MELEE:
                raise Refusal(self.rule, "Only a melee miniature strikes back, and only in melee.")
            case StandAndShoot() if not (target.profile.ranged and combat.may_stand):
                reason = "Stand and Shoot is for a ranged miniature charged while unengaged."
                raise Refusal(Rule.STAND_WHO, reason)
            case ReturnFire() if not shot:
                raise Refusal(Rule.SHOOT_RETURN_FIRE, "Only a shot can be returned.")
            case ReturnFire():
                require_shot(position, target.id, combat.attacker, Rule.SHOOT_RETURN_FIRE)
            case FleeUnderFire() if not shot:
                raise Refusal(Rule.SHOOT_FLEE_UNDER_FIRE, f"{target.name} is not under fire.")
            case FleeUnderFire() if not target.aggressive or target.id == position.state.active:
                reason = "Only an Aggressive miniature, not the active one, may Flee under fire."
                raise Refusal(Rule.SHOOT_FLEE_UNDER_FIRE, reason)

    def _could_hit_back(self) -> bool:
        kind = ReturnFire if self.combat.weapon is Weapon.SHOT else StrikeBack
        try:
            self._require_allowed(kind(self.subject))
        except Refusal:
            return False
        return True

    def _exchange(self, kind: DefenceKind, answer: CombatRoll | None) -> Exchange:
        position, combat = self.position, self.combat
        shot = combat.weapon is Weapon.SHOT
        screened = screen(position, combat.attacker, combat.target) if shot else None
        return Exchange(combat, kind, attack_roll(position, combat), answer, screen=screened)

    def _dodge(self, bonuses: tuple[Bonus, ...]) -> CombatRoll:
        position, who, attacker = self.position, self.subject, self.combat.attacker
        if self.combat.weapon is Weapon.MELEE:
            bonuses = (*support(position, who, attacker), *bonuses)
        elif self.combat.weapon is Weapon.SHOT:
            bonuses = (*cover_bonuses(position, who, attacker), *bonuses)
        roll = combat_roll(
            position,
            who,
            attacker,
            Rule.DODGE_CANCEL,
            bonuses,
            skill_bonuses(position, who, RollKind.DODGE, attacker),
        )
        return replace(roll, purpose=RollPurpose.DODGE)

    def _opposed(
        self,
        kind: DefenceKind,
        bonuses: tuple[Bonus, ...],
        purpose: RollPurpose = RollPurpose.ATTACK,
    ) -> Exchange:
        position, who, attacker = self.position, self.subject, self.combat.attacker
        if self.combat.weapon is Weapon.MELEE:
            skilled = skill_bonuses(position, who, RollKind.MELEE, attacker)
            bonuses = (*support(position, who, attacker), *skilled, *bonuses)
        roll = combat_roll(position, who, attacker, DEFENCE_RULES[kind], bonuses)
        roll = replace(roll, purpose=purpose)
        return replace(self._exchange(kind, roll), opposed=True)

    def _reaction(self, answer: Cast) -> Exchange:
        skill = castable(self.position, self.subject, answer.skill, Use.REACTION)
        parties = Parties(self.subject, self.combat.attacker)
        if (refusal := out_of_reach(self.position, skill, parties)) is not None:
            raise refusal
        souls = soul_bonus(self.position, self.subject, answer.ensoul, besides=skill.cost)
        helped = self
        if skill.duration is not None:  # It is cast only once the answer is settled.
            under = (*self.position[self.subject].active_skills, ActiveSkill.of(skill))
            helped = replace(
                self, position=self.position.supposing(self.subject, active_skills=under)
            )
        exchange = helped._settled(helped._with_skill(skill, souls))
        if attack_forbiddance(helped.position, self.combat.attacker, self.subject) is not None:
            return replace(exchange, foiled=True, screen=None)
        return exchange

    def _with_skill(self, skill: Skill, souls: tuple[Bonus, ...]) -> Exchange:
        if (roll := roll_of(skill)) is None:
            if souls:
                raise Refusal(Rule.DICE_ENSOUL, f"{skill.name} makes no combat roll.")
            return replace(self._exchange(DefenceKind.SKILL, None), skill=skill)
        bonuses = skill_roll_bonuses(skill, Rule.SKILL_REACTION) + souls
        if roll.action is RollAction.DODGE:
            exchange = self._exchange(DefenceKind.SKILL, self._dodge(bonuses))
        elif self.combat.weapon is Weapon.MELEE:
            require_not_forbidden(
                self.position, self.subject, Forbidden.ATTACKING, self.combat.attacker
            )
            exchange = self._opposed(DefenceKind.SKILL, bonuses, RollPurpose.COUNTER)
        else:
            raise Refusal(Rule.SKILL_REACTION, f"{skill.name} answers only a melee attack.")
        assert exchange.answer is not None
        pool = self.position.pool(self.subject, extra_dice=roll.dice, other=self.combat.attacker)
        return replace(exchange, answer=replace(exchange.answer, pool=pool), skill=skill)


async def fight(game: Game, combat: Combat) -> None:
    """An attack, its answer and its dice, after which both miniatures are Defensive."""
    attacker, target = combat.attacker, combat.target
    if game[attacker].standing and game[target].standing:
        game.face(attacker, game[target].centre, combat.rule)
        game.emit(Attacked(combat.rule, attacker, target, combat.weapon, combat.kind))
        await before_answer(game, combat)
    if not can_go_on(game.now, combat):
        foil(game, attacker, target)
        return
    exchange = await ask(AnswerAttack(game.now, combat))
    if exchange.defence is DefenceKind.FLEE_UNDER_FIRE:
        dodge = partial(AnswerAttack, combat=combat, committed=exchange.ensouled_answer)
        await flee_under_fire(game, target, attacker, dodge)
        if can_go_on(game.now, combat):
            exchange = await ask(dodge(game.now))
    if can_go_on(game.now, combat):
        await resolve_exchange(game, exchange)
    spend_fighters(game, exchange)


def spend_fighters(game: Game, exchange: Exchange) -> None:
    """Make both miniatures Defensive, unless the answer has left no combat to fight."""
    if not exchange.foiled:
        for fighter in (exchange.combat.attacker, exchange.combat.target):
            game.make_defensive(fighter, Rule.COMBAT_SPENT)


def foil(game: Game, attacker: Id, target: Id) -> None:
    """End an attack that skills have left impossible."""
    game.emit(Foiled(SKILL_FOILED, attacker, target))
    game.make_defensive(attacker, SKILL_FOILED)


def attack_triggers(combat: Combat) -> list[Trigger]:
    """The moments between an attack's declaration and its answer, in order."""
    pairs = [(When.ATTACKING, When.ATTACKED)]
    if combat.catch:
        pairs.insert(0, (When.CATCHING, When.CAUGHT))
    elif combat.kind is AttackKind.REDIRECTED:
        pairs.insert(0, (When.REDIRECTING, When.REDIRECTED))
    attacker, target = combat.attacker, combat.target
    return [
        trigger
        for doing, suffering in pairs
        for trigger in (Trigger(doing, attacker, target), Trigger(suffering, target, attacker))
    ]


async def before_answer(game: Game, combat: Combat) -> None:
    """Let the skills that wait for an attack happen."""
    await fire_each(game, *attack_triggers(combat))


def can_go_on(position: Position, combat: Combat) -> bool:
    """Whether an attack can still be made, after whatever skills it has set off."""
    attacker, target = combat.attacker, combat.target
    if not (position[attacker].standing and position[target].standing):
        return False
    if attack_forbiddance(position, attacker, target) is not None:
        return False
    return combat.weapon is not Weapon.MELEE or target in position.enemies_touching(attacker)


def hit_triggers(exchange: Exchange) -> tuple[Trigger, Trigger]:
    """What a wound to the target sets off in the attacker, and the other way about."""
    combat = exchange.combat
    return (
        Trigger(When.WOUNDING, combat.attacker, combat.target, combat.skill),
        Trigger(When.WOUNDING, combat.target, combat.attacker, exchange.skill),
    )


async def resolve_exchange(
    game: Game, exchange: Exchange, roll: ExchangeRoller = roll_exchange
) -> None:
    """Play out an answer that is settled."""
    attacker, target = exchange.combat.attacker, exchange.combat.target
    game.face(target, game[attacker].centre, exchange.rule)
    if exchange.skill is not None:
        await cast(game, Casting(target, exchange.skill, target, other=attacker))
    if exchange.foiled:
        foil(game, attacker, target)
    else:
        await _clash(game, exchange, roll)
    if exchange.skill is not None:
        await game.now.hooks.after_cast(game, target, exchange.skill)


async def _clash(game: Game, exchange: Exchange, roll: ExchangeRoller) -> None:
    """The dice, and the skills that their wounds set off."""
    done = await resolve(game, exchange, roll)
    durations.after_combat(game, exchange.combat.attacker, exchange.combat.target)
    for trigger, harm in zip(hit_triggers(exchange), done, strict=False):  # Crossfire is no hit.
        if harm.wounds:
            await fire_each(game, trigger, Trigger(When.WOUNDED, harm.victim, harm.by))
            if game[harm.victim].fallen:
                await fire(game, Trigger(When.FELLING, harm.by, harm.victim))


async def attack_out_of_turn(game: Game, combat: Combat) -> None:
    """An attack that its target Dodges unasked, and that changes nobody's mode."""
    attacker, target = combat.attacker, combat.target
    if not can_go_on(game.now, combat):
        return
    game.emit(Attacked(combat.rule, attacker, target, combat.weapon))
    await before_answer(game, combat)
    if can_go_on(game.now, combat):
        exchange = AnswerAttack(game.now, combat).plan(Dodge(target))
        await resolve_exchange(game, exchange, game.supposed_dice or roll_exchange)
