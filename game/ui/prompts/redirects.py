"""Who would be left to take a Charge if its target got away, in words and on the table."""

from game.analysis.odds import Forecast, Risk
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import percent
from game.ui.board.marks import Arrow, Callout, Mark, Ring
from game.ui.kit import Run, palette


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


def redirect_words(position: Position, odds: Forecast, *, chances: bool) -> list[Run]:
    """A new line for each ally that could take the redirect, and what it would then face."""
    runs = []
    for who, opening in odds.redirects.items():
        words = " could take the Charge"
        if chances:
            words = f" in reach {percent(opening.chance)}, then {_threat_words(who, opening.odds)}"
        runs += [Run("\n"), Run(position.name(who), bold=True, colour=palette.WARNING)]
        runs.append(Run(words, colour=palette.WARNING))
    return [Run("\nThe Charge can redirect:"), *runs] if runs and chances else runs


def redirect_marks(position: Position, charger: Id, odds: Forecast, *, chances: bool) -> list[Mark]:
    """A warning on each of those allies, and a line to it from a charger between its legs."""
    drawn, start = _warnings(position, odds, "Redirect", chances), position[charger]
    for ally in (position[who] for who in odds.redirects):
        path, trim = (start.centre, ally.centre), (start.radius, ally.radius + 0.3)
        drawn.append(Arrow(path, palette.WARNING, "dotted", trim=trim, width=4))
    return drawn


def foreseen_marks(position: Position, odds: Forecast, *, chances: bool) -> list[Mark]:
    """The same warnings, for a Charge that has yet to be declared."""
    return _warnings(position, odds, "If it flees: redirect", chances)


def _warnings(position: Position, odds: Forecast, lead: str, chances: bool) -> list[Mark]:
    drawn: list[Mark] = []
    for who, opening in odds.redirects.items():
        ally, words = position[who], f"{lead} possible"
        if chances:
            words = f"{lead} {percent(opening.chance)} · {_threat_words(who, opening.odds)}"
        warning = Callout(ally.centre, words, icon="warning", clear=ally.radius + 0.4)
        drawn += [Ring(who, "warning"), warning]
    return drawn
