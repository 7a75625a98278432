"""The id of every rule, as the rulebook gives it, and how a rule says no."""

from enum import StrEnum

RuleId = str
"""A citation: one of `Rule`, or an id that a mission or an effect has declared."""


class Rule(StrEnum):
    """The ids of the core, the modules and the campaign."""

    # Table
    TABLE_MEASURE = "table.measure"
    TABLE_BASES = "table.bases"
    TABLE_CONTACT = "table.contact"
    TABLE_SIGHT = "table.sight"
    TERRAIN_IMPASSABLE = "terrain.impassable"
    TERRAIN_OBSTACLE = "terrain.obstacle"
    TERRAIN_DIFFICULT = "terrain.difficult"
    # Miniatures and dice
    PROFILE_STATS = "profile.stats"
    MODE_POOLS = "mode.pools"
    DICE_SUCCESSES = "dice.successes"
    DICE_BONUS = "dice.bonus"
    DICE_ENSOUL = "dice.ensoul"
    WOUNDS_WASTED = "wounds.wasted"
    # Round
    ROUND_GATHER = "round.gather"
    ROUND_INITIATIVE = "round.initiative"
    ROUND_DEPLOY = "round.deploy"
    ROUND_TURNS = "round.turns"
    ROUND_OUTNUMBERED = "round.outnumbered"
    CONTROL_CLAIM = "control.claim"
    CONTROL_SCORE = "control.score"
    GAME_END = "game.end"
    GAME_TAKE_BACK = "game.take-back"
    GAME_CONCEDE = "game.concede"
    GAME_CLOCK = "game.clock"
    # Activation
    TURN_ACTIONS = "turn.actions"
    TURN_REACTIONS = "turn.reactions"
    MOVE_ROUTE = "move.route"
    MOVE_NO_CONTACT = "move.no-contact"
    # Charge
    CHARGE_DECLARE = "charge.declare"
    CHARGE_DISTANCE = "charge.distance"
    CHARGE_FIRST_LEG = "charge.first-leg"
    CHARGE_CONTACT = "charge.contact"
    CHARGE_FAILED = "charge.failed"
    CHARGE_HALT = "charge.halt"
    CHARGE_BONUS = "charge.bonus"
    # Flee
    FLEE_WHO = "flee.who"
    FLEE_TOO_LATE = "flee.too-late"
    FLEE_DISTANCE = "flee.distance"
    FLEE_AWAY = "flee.away"
    FLEE_CONTROL_POINT = "flee.control-point"
    FLEE_CONTACT = "flee.contact"
    FLEE_CORNERED = "flee.cornered"
    FLEE_MODE = "flee.mode"
    FLEE_MUST_DODGE = "flee.must-dodge"
    FLEE_CAUGHT = "flee.caught"
    FLEE_REDIRECT = "flee.redirect"
    FLEE_SECOND_TARGET = "flee.second-target"
    FLEE_ESCAPED = "flee.escaped"
    # Combat
    COMBAT_MELEE = "combat.melee"
    COMBAT_ANSWER = "combat.answer"
    COMBAT_OPPOSED = "combat.opposed"
    DODGE_CANCEL = "dodge.cancel"
    DODGE_RIPOSTE = "dodge.riposte"
    COMBAT_SUPPORT = "combat.support"
    COMBAT_SPENT = "combat.spent"
    STAND_WHO = "stand.who"
    STAND_FIGHT = "stand.fight"
    # Shooting
    SHOOT_WHO = "shoot.who"
    SHOOT_BONUSES = "shoot.bonuses"
    SHOOT_COVER = "shoot.cover"
    SHOOT_GET_DOWN = "shoot.get-down"
    SHOOT_RETURN_FIRE = "shoot.return-fire"
    SHOOT_FLEE_UNDER_FIRE = "shoot.flee-under-fire"
    SHOOT_CROSSFIRE = "shoot.crossfire"
    SHOOT_REACTION_SHOT = "shoot.reaction-shot"
    # Ambush
    AMBUSH_TRIGGER = "ambush.trigger"
    AMBUSH_FIGHT = "ambush.fight"
    AMBUSH_FAILED = "ambush.failed"
    AMBUSH_RESUME = "ambush.resume"
    # Skills
    SKILL_CAST = "skill.cast"
    SKILL_REACTION = "skill.reaction"
    SKILL_ATTACK = "skill.attack"
    SKILL_LASTING = "skill.lasting"
    # Missions
    MISSION_OFF_TABLE = "mission.off-table"
    MISSION_TOKENS = "mission.tokens"
    # Withdrawal
    WITHDRAW_FACING = "withdraw.facing"
    WITHDRAW_DECLARE = "withdraw.declare"
    WITHDRAW_FREE_ATTACK = "withdraw.free-attack"
    WITHDRAW_FALL_BACK = "withdraw.fall-back"
    WITHDRAW_FLEE_MELEE = "withdraw.flee-melee"
    WITHDRAW_BOXED_IN = "withdraw.boxed-in"
    WITHDRAW_LEAVE = "withdraw.leave"
    WITHDRAW_RE_ENGAGE = "withdraw.re-engage"
    WITHDRAW_OTHER_MOVEMENT = "withdraw.other-movement"
    AVOID_SURPRISE = "avoid.surprise"
    AVOID_DECLARE = "avoid.declare"
    AVOID_CONDITIONS = "avoid.conditions"
    AVOID_INITIATIVE = "avoid.initiative"
    AVOID_PARTING_SHOTS = "avoid.parting-shots"
    AVOID_PURSUIT = "avoid.pursuit"
    # Fight or Flight
    FF_PROFILE = "ff.profile"
    FF_REPLACE = "ff.replace"
    FF_DAMAGE = "ff.damage"
    FF_INJURY = "ff.injury"
    FF_STRAIN = "ff.strain"
    FF_CONTROL = "ff.control"
    FF_INSTINCT = "ff.instinct"
    FF_INCAPACITY = "ff.incapacity"
    FF_DEATH = "ff.death"
    FF_HEAL = "ff.heal"
    FF_FATIGUE = "ff.fatigue"
    FF_LOAD = "ff.load"
    # Campaign
    CAMPAIGN_CARRY = "campaign.carry"
    CAMPAIGN_BEARERS = "campaign.bearers"
    CAMPAIGN_BETWEEN = "campaign.between"
    CAMPAIGN_EXPERIENCE = "campaign.experience"
    CAMPAIGN_ADVANCE = "campaign.advance"
    CAMPAIGN_RECRUITS = "campaign.recruits"
    CAMPAIGN_SCORE = "campaign.score"


_declared: list[RuleId] = []


def declare_rule(id: str) -> RuleId:
    """The id of a rule that lives in one file, as a mission's does. It needs a rulebook entry."""
    _declared.append(id)
    return id


def all_rules() -> list[RuleId]:
    """Every id, with those declared by the missions and effects that have been imported."""
    return [*Rule, *_declared]


class Refusal(Exception):
    """A rule forbids an answer. Its text is a sentence for the player."""

    def __init__(self, rule: RuleId, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return self.reason
