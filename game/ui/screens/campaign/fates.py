"""The word beside each miniature in camp. It never tells more than is already certain."""

from collections.abc import Collection
from typing import NamedTuple

from game.play.campaign import Campaign
from game.play.saved_campaign import SavedCampaign
from game.rules.campaign.carry import will_sit_out
from game.rules.campaign.interlude import AboutSurvivor, ChoiceAfterFatigue
from game.rules.state import Id, Miniature, Status
from game.ui.kit import palette


class SurvivorReport(NamedTuple):
    """How a miniature's prospects are shown."""

    word: str
    colour: str
    meaning: str
    icon: str = ""


FALLEN = SurvivorReport("Fallen", palette.BAD, "It is dead.", "skull")
LIVES = SurvivorReport("Lives", palette.GOOD, "It came through the campaign.")
FIT = SurvivorReport("Fit", palette.GOOD, "It will take the field.")
RECRUIT = SurvivorReport("Recruit", palette.GOLD, "It is new, and will take the field.")
RESTING = SurvivorReport("Resting", palette.TEXT, "It will take the field once it has rested.")
SITS_OUT = SurvivorReport(
    "Sits out", palette.WARNING, "It has too much F/F to take the field.", "tent"
)
STANDING = SurvivorReport(
    "Standing", palette.TEXT, "What this encounter costs it is still to be seen."
)
DOWN = SurvivorReport(
    "Down", palette.WARNING, "It is incapacitated, but may yet fight the next encounter."
)
IN_CAMP = SurvivorReport("In camp", palette.MUTED, "It took no part in this encounter.", "tent")


def present_fates(campaign: Campaign) -> dict[Id, SurvivorReport]:
    """Every miniature's prospects, wherever the present encounter has got to."""
    match = campaign.match
    if match is None:
        return saved_fates(campaign.saved)
    state, decision = match.state, match.decision
    miniatures = state.miniatures.items()
    if state.outcome is not None and state.hardship is None:
        return {id: _at_the_end(m) for id, m in miniatures}
    if decision is None or isinstance(decision, ChoiceAfterFatigue):
        to_rest = decision.to_rest if isinstance(decision, AboutSurvivor) else ()
        return {id: _after_fatigue(m, to_rest) for id, m in miniatures}
    return {id: _before_fatigue(m) for id, m in miniatures}


def saved_fates(saved: SavedCampaign) -> dict[Id, SurvivorReport]:
    """Every miniature's prospects as the present encounter began."""
    miniatures = saved.miniatures.items()
    return {id: _at_the_end(m) if saved.over else _after_fatigue(m, ()) for id, m in miniatures}


def _at_the_end(miniature: Miniature) -> SurvivorReport:
    return FALLEN if miniature.status is Status.DEAD else LIVES


def _before_fatigue(miniature: Miniature) -> SurvivorReport:
    if miniature.status is Status.DEAD:
        return FALLEN
    if not miniature.fallen:
        return STANDING
    return DOWN if miniature.took_part else IN_CAMP


def _after_fatigue(miniature: Miniature, to_rest: Collection[Id]) -> SurvivorReport:
    if miniature.successor is not None:
        return RECRUIT
    if miniature.status is Status.DEAD:
        return FALLEN
    if will_sit_out(miniature, rests=miniature.id in to_rest):
        return SITS_OUT
    return RESTING if will_sit_out(miniature, rests=False) else FIT
