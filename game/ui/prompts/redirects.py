"""Who would be left to take a Charge if its target got away, in words and on the table."""

from collections import defaultdict
from collections.abc import Collection

from game.analysis.odds import Forecast, Risk
from game.rules.position import Position
from game.rules.state import Id, Miniature
from game.rules.wording import percent, percent_range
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
    return f"{what} {percent_range(min(chances), max(chances))}"


def redirect_words(
    position: Position, odds: Forecast, spent: Collection[Id], *, chances: bool
) -> list[TextRun]:
    """The allies that could take the redirect and what each would face, the worst off first."""
    alike = defaultdict[str, list[str]](list)
    redirects = sorted(odds.redirects.items(), key=lambda each: -each[1].odds.risks[each[0]].falls)
    most = max((opening.chance for _, opening in redirects), default=0)
    for who, opening in redirects:
        notes = [_threat_words(who, opening.odds)] if chances else []
        if who in spent:
            notes.append("spent by it")
        if chances and opening.chance < most:
            notes.insert(0, f"only {percent(opening.chance)}")
        alike[f" ({', '.join(notes)})" if notes else ""].append(position.name(who))
    lead = (
        f"In {percent(most)} of flights the Charge can turn on "
        if chances
        else "Redirect possible: "
    )
    parts: list[tuple[str, bool]] = []
    for notes_of_all, names in alike.items():
        parts += [
            (" or " if parts else lead, False),
            (" or ".join(names), True),
            (notes_of_all, False),
        ]
    if parts:
        parts.append((".", False))
    return [TextRun(words, bold=bold, colour=palette.WARNING) for words, bold in parts if words]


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
