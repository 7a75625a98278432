"""What would not take effect in a scenario or a campaign."""

from collections.abc import Iterator

from game.content.campaign import CampaignDefinition
from game.content.ignored import Finding, within
from game.content.scenario import Scenario
from game.rules.memories import Hardship
from game.rules.state import Module


def in_scenario(scenario: Scenario) -> Iterator[Finding]:
    """A scenario's own keys, without the files that it cites."""
    if scenario.hardship is not None and Module.FIGHT_OR_FLIGHT not in scenario.modules:
        yield "hardship", 'needs modules = ["fight-or-flight"].'
    yield from in_hardship(scenario.hardship)


def in_campaign(definition: CampaignDefinition) -> Iterator[Finding]:
    """A campaign's own keys, without the files that it cites."""
    for number, encounter in enumerate(definition.encounters, 1):
        yield from within(f"encounters[{number}]", in_hardship(encounter.hardship))


def in_hardship(hardship: Hardship | None) -> Iterator[Finding]:
    """The key `hardship`, wherever it stands."""
    if hardship is not None and not hardship.fatigue and hardship != Hardship():
        why = "has a fatigue of 0, so its weather and preparedness do not count after a battle."
        yield "hardship", f"{why} Give it a fatigue of at least 1."
