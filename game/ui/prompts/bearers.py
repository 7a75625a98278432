"""What each answer to "Who carries it?" would cost, in words."""

from fractions import Fraction

from game.analysis.odds.chance import NEVER
from game.analysis.odds.fatigue import FatigueForecast, fatigue_forecast
from game.rules.answers import Answer
from game.rules.campaign.bearers import ChooseBearer
from game.rules.wording import percent
from game.ui.kit import Prose, TextRun, palette


def describe_bearing(decision: ChooseBearer, offer: Answer) -> tuple[str, Prose]:
    """A card's title, and its odds beside those of doing otherwise."""
    position, casualty = decision.position, decision.casualty
    bearer = decision.plan(offer).by
    if bearer is None:
        left, carried = (
            fatigue_forecast(position, casualty, rests=False),
            fatigue_forecast(position, casualty),
        )
        lines = [TextRun("No rest or swap. "), *_odds(left), _otherwise("If carried", carried)]
        return f"Leave {position.name(casualty)}", lines
    laden, unladen = (
        fatigue_forecast(position, bearer, casualty),
        fatigue_forecast(position, bearer),
    )
    return f"{position.name(bearer)} carries it", [*_odds(laden), _otherwise("Unladen", unladen)]


def safest_first(decision: ChooseBearer) -> list[Answer]:
    """The offers by the deaths that they risk, so that a hasty Enter kills nobody."""

    def risk(offer: Answer) -> tuple[Fraction, bool, Fraction]:
        if (bearer := decision.plan(offer).by) is None:
            return NEVER, True, NEVER
        laden = fatigue_forecast(decision.position, bearer, decision.casualty)
        unladen = fatigue_forecast(decision.position, bearer)
        return laden.dies - unladen.dies, False, laden.sits_out - unladen.sits_out

    return sorted(decision.offers, key=risk)


def _odds(taken: FatigueForecast) -> list[TextRun]:
    dies = palette.BAD if taken.dies else palette.GOOD
    sits_out = palette.WARNING if taken.sits_out else palette.TEXT
    return [
        TextRun(f"+{taken.fatigue.total} F/F", bold=True),
        TextRun(" · "),
        TextRun(f"dies {percent(taken.dies)}", bold=True, colour=dies),
        TextRun(" · "),
        TextRun(f"sits out {percent(taken.sits_out)}", colour=sits_out),
    ]


def _otherwise(caption: str, taken: FatigueForecast) -> TextRun:
    return TextRun(
        f"\n{caption}: {''.join(run.text for run in _odds(taken))}", colour=palette.MUTED
    )
