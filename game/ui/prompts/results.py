"""What a choice leads to: one simple bar and plain words, or every figure on request."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from game.analysis.odds import Contingency, Forecast, Risk
from game.rules.position import Position
from game.rules.state import Id
from game.rules.wording import percent
from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.prompts.chances import (
    MENDED,
    WORDS,
    BarSegment,
    assumed_words,
    at_risk,
    draw_risk,
    pool_words,
    risks_height,
)
from game.ui.prompts.stakes import stake_words
from game.ui.prompts.wording import title_of

BAR, BAR_GAP, THINNEST = 22, 2, 4
UNDER_BAR, FULL_ODDS_WIDTH = 5, 130
FIGURE = kit.Style(13, palette.INK, bold=True)
_EITHER_WAY = {
    Contingency.GETS_AWAY: ("Gets away", "Caught"),
    Contingency.BREAKS_OFF: ("Breaks off", "Fails"),
    Contingency.OVERTAKES: ("Overtakes", "They escape"),
}
"""The chances that can be a choice's whole point, and the names of their two outcomes."""


@dataclass
class FullOdds:
    """Whether the player has asked for every figure. It holds from one Decision to the next."""

    on: bool = False

    @staticmethod
    def of(ui: Ui) -> "FullOdds":
        """The screen's own."""
        return ui.remember("full_odds", FullOdds)

    def button(self, ui: Ui, box: Box) -> None:
        """The switch."""
        tip = "Shows each miniature's dice, and the chance of every number of wounds."
        style = kit.LABEL.sized(14)
        if kit.button(
            ui, box, "Full odds", id="full_odds", key="o", selected=self.on, tip=tip, style=style
        ):
            self.on, ui.stale = not self.on, True


@dataclass(frozen=True)
class Result:
    """A forecast as it is told, with the caller's own words after it."""

    position: Position
    odds: Forecast
    warnings: Sequence[TextRun] = ()
    """Straight under the bar."""
    notes: Sequence[TextRun] = ()
    rule: str = ""
    chances: bool = True
    """Whether the dice are left to chance. If not, only the pools are told."""
    hinge: Contingency | None = None
    """The chance that the bar shows. Without one, it shows what becomes of the target."""
    about: str = ""
    """How the choice works."""
    terse: bool = False
    """Whether room is short, so that `about` waits for the full odds."""
    first: Id | None = None
    """Whom the choice is aimed at, if that is not the target of its combat."""
    otherwise: Forecast | None = None
    """What declining leads to, which another card tells. Only what differs is told here."""

    def height(self, ui: Ui, width: float) -> float:
        """How tall it is."""
        full = self._in_full(ui)
        height = kit.paragraph_height(ui, self._prose(full), width, WORDS)
        if full:
            height += 4 + risks_height(ui, self.position, self.odds, self.odds.risks, width)
        return height + (BAR + UNDER_BAR) * bool(self.bar)

    def draw(self, ui: Ui, box: Box) -> None:
        """Draw it from the box's top."""
        full = self._in_full(ui)
        if self.bar:
            place, box = box.cut_top(BAR, UNDER_BAR)
            _draw_bar(ui, place, self.bar, self._whose)
        y = box.y + kit.paragraph(ui, self._prose(full), box, WORDS, focusable=False) + 4
        for who in self.odds.risks if full else ():
            y += draw_risk(ui, box._replace(y=y), self.position, self.odds, who)

    @cached_property
    def bar(self) -> list[BarSegment]:
        """The few outcomes that matter most."""
        parts: list[BarSegment] = []
        if self.chances and self.hinge is not None:
            chance = self.odds.contingencies.get(self.hinge, Fraction())
            good, bad = _EITHER_WAY[self.hinge]
            parts = [
                BarSegment(good, chance, palette.SAFE),
                BarSegment(bad, 1 - chance, palette.DANGER),
            ]
        elif self.chances and self._exposed:
            risk = self.odds.risks[self._exposed[0]]
            hurt = risk.chance(lambda fate: fate.left < risk.had and fate.status is risk.was)
            parts = [
                BarSegment("Recovers", 1 - risk.unchanged - hurt - risk.falls, MENDED),
                BarSegment("Unhurt", risk.unchanged, palette.UNHURT),
                BarSegment("Hurt", hurt, palette.WOUNDED),
                BarSegment("Falls", risk.falls, palette.SLAIN),
            ]
        return [part for part in parts if part.chance]

    @cached_property
    def _exposed(self) -> list[Id]:
        """Those that may come out worse or better, the target first. A redirect is told apart."""
        odds = self.odds
        target = None if odds.exchange is None else odds.exchange.combat.target
        anyway = {} if self.otherwise is None else self.otherwise.risks
        exposed = [
            w for w, risk in odds.risks.items() if at_risk(odds, w) and risk != anyway.get(w)
        ]
        if self.hinge is not None and odds.redirects:
            side = self.position[next(iter(odds.redirects))].side
            exposed = [w for w in exposed if w not in odds.redirects and odds.risks[w].side is side]
        return sorted(exposed, key=lambda who: (who != self.first, who != target))

    @property
    def _whose(self) -> str:
        return self.position.name(self._exposed[0]) if self.hinge is None else ""

    def _in_full(self, ui: Ui) -> bool:
        return self.chances and FullOdds.of(ui).on

    def _prose(self, full: bool) -> list[TextRun]:
        if self.chances:
            told = [*self._hinges(), *self._harm(), *self._riposte()]
            assumed = f"{self._reply()}{assumed_words(self.odds)}".strip()
            if self.otherwise is not None and not full:
                new = tuple(c for c in self.odds.assumes if c not in self.otherwise.assumes)
                assumed = assumed_words(replace(self.odds, assumes=new))
        else:
            told, assumed = pool_words(self.position, self.odds), ""
        about = self.about if full or not (self.terse and self.bar) else ""
        how = [TextRun(about, colour=palette.MUTED if self.bar else None)] if about else []
        lines = (
            *([how, self.warnings, told] if not self.bar else [self.warnings, told, how]),
            stake_words(self.position, self.odds.stakes, chances=self.chances),
            self.notes,
            [TextRun(assumed, colour=palette.MUTED, size=13)] if assumed else [],
        )
        return [
            *one_under_another(*lines),
            *([TextRun("  "), kit.rule_link(self.rule)] if self.rule else []),
        ]

    def _hinges(self) -> list[TextRun]:
        # The chance of a redirect is told for each miniature that could take it.
        runs = []
        for contingency, chance in self.odds.contingencies.items():
            without = (
                None if self.otherwise is None else self.otherwise.contingencies.get(contingency)
            )
            if contingency not in (self.hinge, Contingency.REDIRECTS) and chance != without:
                figure = TextRun(percent(chance), bold=True, colour=palette.WARNING)
                end = ". " if without is None else f" ({percent(without)} without). "
                runs += [TextRun(f"{contingency}: "), figure, TextRun(end)]
        return runs

    def _harm(self) -> list[TextRun]:
        runs = []
        for number, who in enumerate(self._exposed):
            colour = palette.team(self.position[who].side).light
            on_bar = number == 0 and self.hinge is None
            words = self._harm_to(self.odds.risks[who], first=number == 0, on_bar=on_bar)
            if self.otherwise is not None and (anyway := self.otherwise.risks.get(who)):
                words += f" (without it: {self._harm_to(anyway, first=False, on_bar=False)})"
            if self.odds.exchange is not None and self.odds.exchange.screen == who:
                words = f"is in the crossfire, and {words}"
            runs += [
                TextRun(self.position.name(who), bold=True, colour=colour),
                TextRun(f" {words}. "),
            ]
        return runs

    def _harm_to(self, risk: Risk, *, first: bool, on_bar: bool) -> str:
        if risk.unchanged == 1:
            return "unhurt"
        if not risk.mean and not risk.falls:
            return f"recovers {percent(1 - risk.unchanged)}"
        track = self.position.hooks.health_track
        words = f"takes {float(risk.mean):.1f}" if risk.mean >= 0.05 else "takes under 0.1"
        if first:
            words += f" {track.unit if track.marked else 'wounds'} on average"
        # A thin part of the bar has no room for its name.
        if risk.falls and not (on_bar and risk.falls > 0.25):
            words += f", falls {percent(risk.falls)}"
        return f"{words}, dies {percent(risk.dies)}" if risk.dies else words

    def _riposte(self) -> list[TextRun]:
        """Why a Dodge can wound, if this one can."""
        exchange = self.odds.exchange
        if (
            exchange is None
            or not exchange.riposte
            or exchange.combat.attacker not in self._exposed
        ):
            return []
        return [TextRun("A Dodge’s spare successes hit back. ")]

    def _reply(self) -> str:
        if self.odds.reply is None or len(self.odds.replies) < 2:
            return ""
        return f"Against the best answer, {title_of(self.position, self.odds.reply)}. "


def hinge_of(odds: Forecast, *, flees: bool) -> Contingency | None:
    """The chance that is the point of a choice, if there is one. A charger's own is the blow."""
    if flees:
        return Contingency.GETS_AWAY
    points = Contingency.BREAKS_OFF, Contingency.OVERTAKES
    return next((each for each in points if each in odds.contingencies), None)


def one_under_another(*lines: Sequence[TextRun]) -> list[TextRun]:
    """Some lines as one paragraph, with no empty ones."""
    runs: list[TextRun] = []
    for line in filter(None, lines):
        first, *rest = line
        start = ("\n" if runs else "") + first.text.lstrip("\n")
        runs += [replace(first, text=start), *rest]
    return runs


def _draw_bar(ui: Ui, box: Box, parts: Sequence[BarSegment], whose: str) -> None:
    """Each part says as much as it has room for, and the widest says whose bar it is."""
    room, x = box.w + BAR_GAP - (BAR_GAP + THINNEST) * len(parts), box.x
    widest = max(parts, key=lambda part: part.chance)
    for part in parts:
        place = Box(x, box.y, round(THINNEST + room * float(part.chance)), box.h)
        ui.rect(place, part.colour, radius=4)
        figure = percent(part.chance)
        named = [f"{whose} {part.name.lower()} {figure}"] if whose and part is widest else []
        labels = *named, f"{part.name} {figure}", figure
        if label := next((each for each in labels if ui.measure(each, FIGURE) + 4 <= place.w), ""):
            ui.text(label, place.centre, FIGURE.tinted(palette.legible_on(part.colour)), "centre")
        x += place.w + BAR_GAP
