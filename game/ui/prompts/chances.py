"""A forecast, drawn: what it hinges on, and each miniature's dice and possible losses."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.analysis.odds import Forecast, Risk
from game.rules.core.combat import Hand
from game.rules.position import Position
from game.rules.state import Id, Module
from game.ui import kit
from game.ui.kit import Box, Run, Ui, palette
from game.ui.kit.palette import Colour

WORDS = kit.SMALL.tinted(palette.TEXT)
BAR, GAP, THINNEST = 30, 2, 3
DEAD, FALLS = "#5B2140", "#F08FB8"


class Outcome(NamedTuple):
    """One part of a miniature's bar."""

    short: str
    long: str
    chance: Fraction
    colour: Colour


def legend(position: Position) -> list[tuple[str, Colour]]:
    """What the bars' colours mean."""
    if Module.FIGHT_OR_FLIGHT in position.state.modules:
        worse = [("Injured", palette.WOUNDED), ("Incapacitated", palette.SLAIN), ("Dead", DEAD)]
    else:
        worse = [("Wounded", palette.WOUNDED), ("Wasted", palette.SLAIN)]
    return [("Unhurt", palette.UNHURT), *worse]


def outcomes(position: Position, risk: Risk) -> list[Outcome]:
    """Everything that may become of a miniature, the mildest first."""
    injuries = Module.FIGHT_OR_FLIGHT in position.state.modules
    found = [Outcome("Unhurt", "Unhurt", risk.unharmed, palette.UNHURT)]
    for lost, chance in risk.lost.items():
        if 0 < lost < risk.had:
            short = f"{lost} F/F" if injuries else f"−{lost}"
            long = f"Gains {lost} F/F" if injuries else f"Loses {lost} Wound{'s' * (lost > 1)}"
            shade = palette.mix(palette.WOUNDED, "#C8602F", (lost - 1) / max(1, risk.had - 1))
            found.append(Outcome(short, long, chance, shade))
    short, long = ("Down", "Incapacitated") if injuries else ("Wasted", "Wasted")
    found.append(Outcome(short, long, risk.falls - risk.dies, palette.SLAIN))
    found.append(Outcome("Dead", "Dead", risk.dies, DEAD))
    return [outcome for outcome in found if outcome.chance]


def hand_words(hand: Hand) -> str:
    """A pool, and the reason for each of its bonuses."""
    reasons = ", ".join(bonus.reason for bonus in hand.sixes)
    return f"{hand.pool} with {reasons}" if reasons else str(hand.pool)


def hinge_words(forecast: Forecast) -> list[Run]:
    """A line for each chance on which the outcome hinges."""
    runs = []
    for hinge, chance in forecast.hinges.items():
        runs += [Run(f"{hinge}: "), Run(kit.percent(chance), bold=True, colour=palette.WARNING)]
        runs.append(Run("\n"))
    return runs[:-1]


def dice_words(forecast: Forecast, who: Id) -> str:
    """What a miniature rolls, and against what if its attackers are not at risk themselves."""
    if forecast.exchange is not None and forecast.exchange.screen == who:
        return "in the crossfire"
    hands = (hand for each in forecast.exchanges for hand in (each.attack, each.answer))
    dice = " and ".join(dict.fromkeys(hand_words(h) for h in hands if h and h.who == who))
    free = [str(e.attack.pool) for e in forecast.exchanges if e.attack.who not in forecast.risks]
    return f"{dice} against {' and '.join(free)}" if free else dice


def _caption(position: Position, forecast: Forecast, who: Id, dice: bool = True) -> list[Run]:
    runs = [Run(position.name(who), bold=True, colour=palette.team(position[who].side).light)]
    if dice:
        runs.append(Run(f"  {dice_words(forecast, who)}", colour=palette.MUTED))
    if falls := forecast.risks[who].falls:
        # The part of the bar that matters most is often too thin to hold its figure.
        runs.append(Run(f"  falls\N{NO-BREAK SPACE}{kit.percent(falls)}", colour=FALLS))
    return runs


def risks_height(
    ui: Ui, position: Position, forecast: Forecast, ids: Iterable[Id], width: float
) -> float:
    """How tall `draw_risk` is for some miniatures, one under another."""
    captions = (_caption(position, forecast, who) for who in ids)
    return sum(kit.paragraph_height(ui, caption, width, WORDS) + BAR + 7 for caption in captions)


def draw_risk(
    ui: Ui, box: Box, position: Position, forecast: Forecast, who: Id, *, dice: bool = True
) -> float:
    """A miniature's name and dice over the bar of its outcomes. Returns the height used."""
    used = kit.paragraph(
        ui, _caption(position, forecast, who, dice), box, WORDS, max_lines=None if dice else 1
    )
    bar, parts = Box(box.x, box.y + used + 1, box.w, BAR), outcomes(position, forecast.risks[who])
    room, x = bar.w + GAP - (GAP + THINNEST) * len(parts), bar.x
    for outcome in parts:
        part = Box(x, bar.y, round(THINNEST + room * float(outcome.chance)), BAR)
        _draw_part(ui, part, outcome)
        x += THINNEST + room * float(outcome.chance) + GAP
    if bar.holds(ui.mouse):
        ui.tip = "\n".join(f"{part.long}: {kit.percent(part.chance)}" for part in parts), bar
    return used + BAR + 7


def _draw_part(ui: Ui, box: Box, outcome: Outcome) -> None:
    ui.rect(box, outcome.colour, radius=4)
    ink, figure = palette.legible_on(outcome.colour), kit.percent(outcome.chance)
    name, number = kit.Style(11, ink), kit.Style(13, ink, bold=True)
    if ui.measure(figure, number) + 2 > box.w:
        number = number.sized(10)
    if ui.measure(figure, number) + 2 > box.w:
        return
    named = ui.measure(outcome.short, name) + 2 <= box.w
    if named:
        ui.text(outcome.short, (box.cx, box.y + 8), name, "centre")
    ui.text(figure, (box.cx, box.cy + 6 * named), number, "centre")
