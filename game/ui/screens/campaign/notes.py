"""Under a choice in camp: what to know in order to make it."""

from game.play.narration.campaign import history_lines
from game.rules.campaign.advances import ChooseAdvance
from game.rules.campaign.bearers import ChooseBearer
from game.rules.campaign.recruiting import ChooseRecruit
from game.rules.decision import AnyDecision
from game.rules.state import Miniature
from game.rules.wording import count
from game.ui import kit
from game.ui.kit import Prose, TextRun, palette

BEARING = (
    "A bearer takes the load as fatigue, and rolls for death at each F/F past its Physique. "
    "One that is left gets home too late to rest.  "
)
LATEST = 2
"""How many encounters of a history are told under a choice."""


def note_for(decision: AnyDecision) -> Prose | None:
    """None for a choice that has the camp's log under it instead."""
    said: list[str | TextRun]
    if isinstance(decision, ChooseBearer):
        said = [BEARING]
    elif isinstance(decision, ChooseAdvance):
        said = [*_history(decision.position[decision.who]), "It may learn one thing in a camp.  "]
    elif isinstance(decision, ChooseRecruit):
        means = f"{decision.purse} points, for {count(decision.places, 'empty place')}.  "
        gold = TextRun(means, bold=True, colour=palette.GOLD)
        said = [*_history(decision.position[decision.who]), gold]
    else:
        return None
    return [*said, kit.rule_link(decision.rule)]


def _history(miniature: Miniature) -> list[TextRun]:
    runs = []
    for number, line in list(history_lines(miniature).items())[-LATEST:]:
        runs += [
            TextRun(f"Encounter {number}. ", bold=True),
            TextRun(f"{line}\n", colour=palette.TEXT),
        ]
    return runs
