"""The odds of the spot on which a flight or an Ambush ends."""

from game.analysis.odds.attacks import answer_forecast, attack_forecast, departure_forecast, nothing
from game.analysis.odds.charges import pursuit_forecast
from game.analysis.odds.moves import arrival_of
from game.analysis.odds.outcomes import Forecast, against
from game.analysis.odds.running import moved
from game.rules.core.charge import Pursuit
from game.rules.core.defence import AnswerAttack, can_go_on
from game.rules.core.spot import ChooseSpot
from game.rules.kinds import SpotKind
from game.rules.position import Position
from game.table import Point


def spot_forecast(decision: ChooseSpot, spot: Point | None) -> Forecast:
    """Any free attacks on the way to a spot, and the pursuit or the shot that follows."""
    position, who, follow_up = decision.position, decision.subject, decision.follow_up
    assert follow_up is not None

    def then(now: Position) -> Forecast:
        following = follow_up(now)
        if isinstance(following, Pursuit):
            return pursuit_forecast(following)
        assert isinstance(following, AnswerAttack)
        if not fleeing:
            return attack_forecast(now, following.combat, arrival_of(now, following.subject))
        if not can_go_on(now, following.combat):
            return Forecast()
        replies = {offer: answer_forecast(following, offer) for offer in following.offers}
        return against(following.side, replies)

    fleeing = decision.kind is not SpotKind.FIRING  # Even if a skill has since rallied it.
    if spot is None:  # A cornered fugitive is attacked where it stands, but an Ambush has failed.
        return then(position) if fleeing else Forecast()
    if not fleeing:
        return then(moved(position, who, spot))
    # A charger may still redirect if its target falls to a free attack, but a shot is not taken.
    fallen = nothing if decision.chaser is None else then
    return departure_forecast(
        position, who, lambda left: then(moved(left, who, spot)), fallen=fallen
    )
