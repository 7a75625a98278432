"""What each answer to "Who carries it?" would cost, in words."""

from fractions import Fraction

from game.analysis.odds.chance import NEVER
from game.analysis.odds.fatigue import Toll, toll
from game.rules.answers import Answer
from game.rules.campaign.bearers import ChooseBearer
from game.rules.wording import percent
from game.ui.kit import Prose, Run, palette


def describe_bearing(decision: ChooseBearer, offer: Answer) -> tuple[str, Prose]:
    """A card's title, and its odds beside those of doing otherwise."""
    position, casualty = decision.position, decision.casualty
    bearer = decision.plan(offer).by
    if bearer is None:
        left, carried = toll(position, casualty, rests=False), toll(position, casualty)
        lines = [Run("No rest or swap. "), *_odds(left), _otherwise("If carried", carried)]
        return f"Leave {position.name(casualty)}", lines
    laden, unladen = toll(position, bearer, casualty), toll(position, bearer)
    return f"{position.name(bearer)} carries it", [*_odds(laden), _otherwise("Unladen", unladen)]


def safest_first(decision: ChooseBearer) -> list[Answer]:
    """The offers by the deaths that they risk, so that a hasty Enter kills nobody."""

    def risk(offer: Answer) -> tuple[Fraction, bool, Fraction]:
        if (bearer := decision.plan(offer).by) is None:
            return NEVER, True, NEVER
        laden = toll(decision.position, bearer, decision.casualty)
        unladen = toll(decision.position, bearer)
        return laden.dies - unladen.dies, False, laden.sits_out - unladen.sits_out

    return sorted(decision.offers, key=risk)


def _odds(taken: Toll) -> list[Run]:
    dies = palette.BAD if taken.dies else palette.GOOD
    sits_out = palette.WARNING if taken.sits_out else palette.TEXT
    return [
        Run(f"+{taken.fatigue.total} F/F", bold=True),
        Run(" · "),
        Run(f"dies {percent(taken.dies)}", bold=True, colour=dies),
        Run(" · "),
        Run(f"sits out {percent(taken.sits_out)}", colour=sits_out),
    ]


def _otherwise(caption: str, taken: Toll) -> Run:
    return Run(f"\n{caption}: {''.join(run.text for run in _odds(taken))}", colour=palette.MUTED)
