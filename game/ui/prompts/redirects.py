"""Who would be left to take a Charge if its target got away, in words and on the table."""

from collections import defaultdict
from collections.abc import Collection

from game.analysis.odds import Forecast, Risk
from game.rules.position import Position
from game.rules.state import Id, Miniature
from game.rules.wording import percent
from game.ui.board.marks import Arrow, Callout, Mark, Ring
from game.ui.kit import TextRun, palette


def harm_words(risk: Risk) -> str:
    """Such as "hurt 80%, falls 25%"."""
    hurt = f"hurt {percent(1 - risk.unharmed)}"
    return f"{hurt}, falls {percent(risk.falls)}" if risk.falls else hurt


def _threat_words(who: Id, attack: Forecast) -> str:
    """What an ally would face, from its safest answer to its boldest: "falls 28–88%"."""
    risks = [answered.risks[who] for answered in attack.replies.values()]
    what, chances = "falls", [risk.falls for risk in risks]
    if not any(chances):
        what, chances = "hurt", [1 - risk.unharmed for risk in risks]
    least, most = percent(min(chances)), percent(max(chances))
    return f"{what} {most}" if least == most else f"{what} {least.rstrip('%')}–{most}"


def redirect_words(
    position: Position, odds: Forecast, spent: Collection[Id], *, chances: bool
) -> list[TextRun]:
    """The allies that could take the redirect and what each would face, a line for all alike."""
    alike = defaultdict[tuple[str, str], list[str]](list)
    for who, opening in odds.redirects.items():
        lead, threat = "Redirect possible: ", ", who is spent by it" * (who in spent)
        if chances:
            lead = "Then the Charge can turn on "
            threat = f" ({percent(opening.chance)}){threat}: {_threat_words(who, opening.odds)}"
            threat += ", by its answer" * (len(opening.odds.replies) > 1)
        alike[lead, f"{threat}."].append(position.name(who))
    return [
        TextRun(words, bold=bold, colour=palette.WARNING)
        for (lead, threat), names in alike.items()
        for words, bold in ((f"\n{lead}", False), (" or ".join(names), True), (threat, False))
    ]


def redirect_marks(position: Position, charger: Id, odds: Forecast, *, chances: bool) -> list[Mark]:
    """A warning on each of those allies, and a line to it from a charger between its legs."""
    start, drawn = position[charger], list[Mark]()
    for who, opening in odds.redirects.items():
        words = f"Redirect: {_threat_words(who, opening.odds)}" if chances else "Redirect possible"
        ally = position[who]
        path, trim = (start.centre, ally.centre), (start.radius, ally.radius + 0.3)
        drawn += [
            *_warning(ally, words),
            Arrow(path, palette.WARNING, "dotted", trim=trim, width=4),
        ]
    return drawn


def foreseen_marks(position: Position, odds: Forecast, *, chances: bool) -> list[Mark]:
    """A warning on each of them, for a Charge that has yet to be declared."""
    drawn: list[Mark] = []
    for who, opening in odds.redirects.items():
        figures = f"{percent(opening.chance)}, then {_threat_words(who, opening.odds)}"
        drawn += _warning(
            position[who], f"If the target flees: redirect {figures if chances else 'possible'}"
        )
    return drawn


def _warning(ally: Miniature, words: str) -> list[Mark]:
    callout = Callout(ally.centre, words, icon="warning", clear=ally.radius + 0.4)
    return [Ring(ally.id, "warning"), callout]
