import pytest

from game.content.rule_search import search_rules
from game.content.rulebook import rulebook

FROM_OTHER_GAMES = {
    "run away": "flee.who",
    "overwatch": "shoot.reaction-shot",
    "disengage": "withdraw.fall-back",
    "objective": "control.claim",
    "health": "profile.stats",
    "line of sight": "table.sight",
    "initiative": "round.initiative",
    "counter-attack": "combat.opposed",
    "attack of opportunity": "withdraw.free-attack",
    "morale": "ff.instinct",
    "mana": "skill.cast",
    "cover save": "shoot.cover",
    "victory points": "control.score",
    "dead": "wounds.wasted",
}
AS_TYPED = {
    " RIPOSTE ": "dodge.riposte",
    "Objectives": "control.claim",
    "counterattacks": "combat.opposed",
    "over watch": "shoot.reaction-shot",
    "disengaging": "withdraw.fall-back",
    "overwacth": "shoot.reaction-shot",
    "initative": "round.initiative",
    "line of sihgt": "table.sight",
    "chrage": "charge.declare",
    "mêlée": "combat.melee",
    "ripo": "dodge.riposte",
    "corpse size": "ff.death",
    "`Charge.Failed`": "charge.failed",
    "how do I capture an objective?": "control.claim",
    "what happens when a charge fails": "charge.failed",
}


def first(query):
    return next((rule.id for rule in search_rules(query)), None)


@pytest.mark.parametrize(("query", "rule"), (FROM_OTHER_GAMES | AS_TYPED).items())
def test_the_right_rule_comes_first(query, rule):
    assert first(query) == rule


def test_every_id_title_and_other_name_finds_its_own_rule_first():
    names = [(n, r.id) for r in rulebook().rules for n in (r.id, r.title, *r.also_called)]
    assert [(name, id, first(name)) for name, id in names if first(name) != id] == []


@pytest.mark.parametrize("query", ["zebra", "xyzzy plugh", "", " ?! ", "日本語", "q" * 5000])
def test_what_the_rules_do_not_speak_of_finds_nothing(query):
    assert search_rules(query) == []


# Written after the search was tuned, and never tuned on. Each has the rules that would answer it.
UNSEEN = {
    "fleeing": {"flee.who"},
    "running away from a charge": {"flee.who"},
    "can I see through friendly models": {"table.sight"},
    "true line of sight": {"table.sight"},
    "crits": {"dice.successes"},
    "capturing points": {"control.claim"},
    "contested objective": {"control.claim"},
    "what if the score is tied": {"game.end"},
    "life points": {"profile.stats"},
    "armour class": {"dodge.cancel"},
    "parrying": {"dodge.cancel"},
    "free swing": {"withdraw.free-attack"},
    "disengage from melee": {"withdraw.fall-back", "withdraw.declare"},
    "tactical retreat": {"withdraw.fall-back"},
    "spell cost": {"skill.cast"},
    "where does mana come from": {"round.gather", "skill.cast"},
    "KO": {"wounds.wasted"},
    "when does a unit die": {"wounds.wasted", "ff.death"},
    "placing my army": {"round.deploy"},
    "moving through woods": {"terrain.difficult"},
    "climbing walls": {"terrain.obstacle", "terrain.impassable"},
    "panic test": {"ff.instinct"},
    "healer": {"ff.heal"},
    "ganging up": {"combat.support"},
    "backstabbing": {"withdraw.facing"},
    "weapon range": {"shoot.who"},
    "overwatch fire": {"shoot.reaction-shot"},
    "counter strike": {"combat.opposed"},
    "intiative roll": {"round.initiative"},
    "ambsuh": {"ambush.trigger", "ambush.fight"},
    "how many rounds": {"game.end"},
    "double move": {"move.route", "turn.actions"},
    "charging bonus": {"charge.bonus"},
    "can I move after attacking": {"turn.actions"},
    "partial cover": {"shoot.cover"},
    "shooting at engaged enemies": {"shoot.crossfire"},
    "who activates next": {"round.turns"},
    "re-rolls": {"dice.bonus"},
    "pushed off the table": {"skill.push"},
    "reinforce": {"mission.off-table"},
}


def test_most_queries_that_it_was_not_tuned_on_find_the_right_rule_first():
    missed = {query: first(query) for query, right in UNSEEN.items() if first(query) not in right}
    assert len(missed) <= len(UNSEEN) // 4, missed
