"""A forecast, drawn: what it hinges on, and each miniature's dice and possible losses."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from game.analysis.odds import Forecast, Risk
from game.analysis.odds.outcomes import Fate
from game.play.narration.terms import bonus_reasons
from game.rules.core.combat import CombatRoll
from game.rules.health import HealthTrack
from game.rules.position import Position
from game.rules.state import Id, Status
from game.rules.wording import percent
from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.kit.palette import Colour

WORDS = kit.SMALL.tinted(palette.TEXT)
NAME, FIGURE = kit.Style(11, palette.INK), kit.Style(13, palette.INK, bold=True)
SMALL_PRINT = kit.Style(12, palette.MUTED)
BAR, GAP, THINNEST = 30, 2, 3
DEAD, FALLS, MENDED = "#5B2140", "#F08FB8", "#8FD0E8"
NO_ODDS = "The next dice are fixed, so there are no odds."
_WORSE = Status.STANDING, Status.WASTED, Status.INCAPACITATED, Status.DEAD


class BarSegment(NamedTuple):
    """One part of a miniature's bar."""

    name: str
    chance: Fraction
    colour: Colour


def outcomes(position: Position, risk: Risk) -> list[BarSegment]:
    """Everything that may become of a miniature, the mildest first."""
    found: dict[str, BarSegment] = {}
    for fate in sorted(risk.fates, key=lambda fate: (_WORSE.index(fate.status), -fate.left)):
        name, colour = _named(risk, fate, position.hooks.health_track)
        before = found[name].chance if name in found else 0
        found[name] = BarSegment(name, before + risk.fates[fate], colour)
    return [outcome for outcome in found.values() if outcome.chance]


def _named(risk: Risk, fate: Fate, track: HealthTrack) -> tuple[str, Colour]:
    lost = risk.had - fate.left
    if fate.status is Status.DEAD:
        return "Dead", DEAD
    if fate.status is not Status.STANDING:
        return track.fallen, palette.SLAIN
    if risk.was is not Status.STANDING:
        return "Stands up", MENDED
    if lost < 0:
        return f"Loses {-lost} {track.unit}" if track.marked else f"Heals {-lost}", MENDED
    if lost == 0:
        return "Unhurt", palette.UNHURT
    shade = palette.mix(palette.WOUNDED, "#C8602F", (lost - 1) / max(1, risk.had - 1))
    return f"{lost} {track.unit}" if track.marked else f"−{lost}", shade


def roll_words(position: Position, roll: CombatRoll) -> str:
    """A pool, and the reason for each of its bonuses."""
    reasons = ", ".join(filter(None, (bonus_reasons(roll.sixes, position[roll.who]), *roll.skills)))
    return f"{roll.pool} with {reasons}" if reasons else str(roll.pool)


def contingency_words(forecast: Forecast) -> list[TextRun]:
    """A line for each chance on which the outcome hinges."""
    runs = []
    for contingency, chance in forecast.contingencies.items():
        runs += [
            TextRun(f"{contingency}: "),
            TextRun(percent(chance), bold=True, colour=palette.WARNING),
        ]
        runs.append(TextRun("\n"))
    return runs[:-1]


def dice_words(position: Position, forecast: Forecast, who: Id) -> str:
    """What a miniature rolls, and against what if its attackers are not at risk themselves."""
    if forecast.exchange is not None and forecast.exchange.screen == who:
        return "in the crossfire"
    if who in forecast.redirects:
        return dice_words(position, forecast.redirects[who].odds, who)
    rolls = (roll for each in forecast.exchanges for roll in (each.attack, each.answer))
    dice = " and ".join(dict.fromkeys(roll_words(position, h) for h in rolls if h and h.who == who))
    blows = (each.attack for each in forecast.exchanges if each.combat.target == who)
    free = [str(blow.pool) for blow in blows if blow.who not in forecast.risks]
    return f"{dice} against {' and '.join(free)}" if free else dice


def _name(position: Position, who: Id) -> TextRun:
    return TextRun(position.name(who), bold=True, colour=palette.team(position[who].side).light)


def _caption(position: Position, forecast: Forecast, who: Id) -> list[TextRun]:
    dice = TextRun(f"  {dice_words(position, forecast, who)}", colour=palette.MUTED)
    runs = [_name(position, who), dice]
    if falls := forecast.risks[who].falls:
        runs.append(TextRun(f"  falls\N{NO-BREAK SPACE}{percent(falls)}", colour=FALLS))
    if not at_risk(forecast, who):
        runs.append(TextRun("  at\N{NO-BREAK SPACE}no\N{NO-BREAK SPACE}risk", colour=palette.TEXT))
    return runs


def pool_words(position: Position, forecast: Forecast) -> list[TextRun]:
    """A new line for each miniature's dice, which hold good even where the odds do not."""
    runs = []
    for who in forecast.risks:
        if who not in forecast.redirects and (dice := dice_words(position, forecast, who)):
            runs += [
                TextRun("\n"),
                _name(position, who),
                TextRun(f"  {dice}", colour=palette.MUTED),
            ]
    return runs


def risks_height(
    ui: Ui, position: Position, forecast: Forecast, ids: Iterable[Id], width: float
) -> float:
    """How tall `draw_risk` is for some miniatures, one under another."""
    height = 0.0
    for who in ids:
        height += kit.paragraph_height(ui, _caption(position, forecast, who), width, WORDS) + 5
        if at_risk(forecast, who):
            height += BAR + 2
            if small := _small_print(ui, _parts(position, forecast.risks[who], width)):
                height += kit.paragraph_height(ui, small, width, SMALL_PRINT)
    return height


def at_risk(forecast: Forecast, who: Id) -> bool:
    """Whether a miniature could come out worse or better. One that cannot has no bar."""
    return forecast.risks[who].unchanged < 1


def assumed_words(forecast: Forecast) -> str:
    """The choices that the figures take for granted."""
    choices = "; ".join(f"{each[0].lower()}{each[1:].rstrip('.')}" for each in forecast.assumes)
    return f"Assumes {choices}." if choices else ""


def draw_risk(ui: Ui, box: Box, position: Position, forecast: Forecast, who: Id) -> float:
    """A miniature's name and dice over the bar of its outcomes. Returns the height used."""
    used = kit.paragraph(ui, _caption(position, forecast, who), box, WORDS)
    if not at_risk(forecast, who):
        return used + 5
    bar = Box(box.x, box.y + used + 1, box.w, BAR)
    parts, x = _parts(position, forecast.risks[who], bar.w), bar.x
    for outcome, width in parts:
        _draw_part(ui, Box(x, bar.y, round(width), BAR), outcome, figure=_holds(ui, outcome, width))
        x += width + GAP
    if small := _small_print(ui, parts):
        used += kit.paragraph(ui, small, box._replace(y=bar.bottom + 1), SMALL_PRINT)
    return used + BAR + 7


def _parts(position: Position, risk: Risk, width: float) -> list[tuple[BarSegment, float]]:
    """The outcomes, each with its width in a bar."""
    found = outcomes(position, risk)
    room = width + GAP - (GAP + THINNEST) * len(found)
    return [(outcome, THINNEST + room * float(outcome.chance)) for outcome in found]


def _holds(ui: Ui, outcome: BarSegment, width: float) -> bool:
    """Whether a part of the bar is wide enough for its name and figure."""
    figure = ui.measure(percent(outcome.chance), FIGURE)
    return max(figure, ui.measure(outcome.name, NAME)) + 2 <= width


def _small_print(ui: Ui, parts: list[tuple[BarSegment, float]]) -> list[TextRun]:
    """The figures that the bar has no room for. Neighbours share one if equal."""

    def key(part: tuple[BarSegment, float]) -> object:
        return not _holds(ui, *part) and percent(part[0].chance)

    runs = []
    for thin, run in groupby(parts, key):
        if thin:
            first, *others = [outcome for outcome, _ in run]
            name = f"{first.name} to {others[-1].name}" if others else first.name
            name += ", each: " if others else ": "
            runs.append(TextRun(name.replace(" ", "\N{NO-BREAK SPACE}")))
            runs.append(TextRun(f"{percent(first.chance)}   ", bold=True, colour=palette.TEXT))
    return runs


def _draw_part(ui: Ui, box: Box, outcome: BarSegment, *, figure: bool) -> None:
    ui.rect(box, outcome.colour, radius=4)
    if figure:
        ink = palette.legible_on(outcome.colour)
        ui.text(outcome.name, (box.cx, box.y + 8), NAME.tinted(ink), "centre")
        ui.text(percent(outcome.chance), (box.cx, box.cy + 6), FIGURE.tinted(ink), "centre")
