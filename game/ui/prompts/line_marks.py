"""A line of play, drawn on the table: who acts, where it goes, and at whom."""

from collections.abc import Sequence

from game.analysis.bots.wording import route_of
from game.rules.answers import Answer, Deploy, SpotAnswer
from game.rules.decision import AnyDecision
from game.ui.board.marks import Arrow, Ghost, Mark, Ring
from game.ui.kit.palette import Colour
from game.ui.prompts.wording import target_of


def line_marks(decision: AnyDecision, line: Sequence[Answer], colour: Colour) -> list[Mark]:
    """The marks for some answers, from a Decision on."""
    miniatures = decision.position.state.miniatures
    drawn: list[Mark] = []
    for answer in line:
        if isinstance(answer, Deploy):
            drawn += [Ghost(who, spot) for who, spot in answer.spots]
        elif isinstance(answer, SpotAnswer) and answer.to is not None:
            who, route = miniatures[answer.who], route_of(decision, answer)
            path = (who.centre, answer.to) if route is None else route.points
            drawn += [Arrow(path, colour, "dotted", trim=(who.radius, who.radius))]
            drawn += [Ghost(who.id, answer.to)]
        elif (target := target_of(answer)) is not None:
            drawn.append(Ring(target, "target"))
    who_acts = miniatures.get(line[0].who)
    return [*drawn, Ring(who_acts.id, "selected")] if who_acts and who_acts.at else drawn
