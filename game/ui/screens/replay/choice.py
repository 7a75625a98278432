"""The choice that a side faced: what it chose, what else it had, and the odds of each."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.analysis.odds import Forecast, flight_areas, forecast
from game.play.narration.answers import describe
from game.recording.rerun import Diverged, trusting_the_file
from game.recording.timeline import Choice, Timeline
from game.rules.answers import Activate, Answer, Ready, SpotAnswer
from game.rules.core.spot import ChooseSpot
from game.rules.decision import AnyDecision
from game.rules.position import Position
from game.ui import kit
from game.ui.board.marks import Area, Ghost, Mark, Ring
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.prompts.chances import WORDS, assumed_words, contingency_words, draw_risk, risks_height
from game.ui.prompts.wording import target_of

LABEL = "The choice"
INDENT, GAP = 22, 6
CHANGED = "Today’s rules would play this turn otherwise, so there are no odds for it."


class ReplayOption(NamedTuple):
    """An answer that was open."""

    name: str
    odds: Forecast | None
    chosen: bool


class ChoiceOdds:
    """A choice, with its odds worked out one option at a time so that no frame waits long."""

    def __init__(self, timeline: Timeline, choice: Choice) -> None:
        self.choice = choice
        self.decision = timeline.decision(choice.plays)
        self._dice = timeline.recording.header.dice
        self.options: list[ReplayOption] = []
        self.marks: list[Mark] = []
        self.done = self.decision is None
        self._work = self._weigh()

    def work(self) -> None:
        """Weigh the next option."""
        self.done = True
        with suppress(Diverged), trusting_the_file():
            self.done = not next(self._work, False)

    def _weigh(self) -> Iterator[bool]:
        decision, chosen = self.decision, self.choice.answer
        if decision is None or not decision.allows(chosen):
            self.decision = None
            return
        state = decision.position.state
        self.options.append(
            ReplayOption(describe(chosen, state), self._odds(decision, chosen), True)
        )
        if isinstance(decision, ChooseSpot) and (found := flight_areas(decision)) is not None:
            self.marks += [Area(found.safe, "safe"), Area(found.catchable, "danger")]
        if isinstance(chosen, SpotAnswer) and chosen.to is not None:
            self.marks.append(Ghost(chosen.who, chosen.to))
        elif isinstance(chosen, Activate | Ready):
            self.marks.append(Ring(chosen.who, "selected"))
        elif (target := target_of(chosen)) is not None:
            self.marks.append(Ring(target, "target"))
        yield True
        for offer in (offer for offer in decision.offers if _gist(offer) != _gist(chosen)):
            self.options.append(
                ReplayOption(describe(offer, state), self._odds(decision, offer), False)
            )
            self.options.sort(key=lambda option: (not option.chosen, option.odds is None))
            yield True

    def _odds(self, decision: AnyDecision, answer: Answer) -> Forecast | None:
        return None if self._dice.to_come(decision.position.state) else forecast(decision, answer)


def _gist(answer: Answer) -> tuple[object, ...]:
    """An answer less its spots and its Soul die, as it was offered."""
    details = (getattr(answer, name, None) for name in ("skill", "latent", "zone", "point"))
    return type(answer), answer.who, target_of(answer), *details


def draw_choice(ui: Ui, box: Box, choice_odds: ChoiceOdds) -> None:
    """The options, the chosen one first."""
    if choice_odds.decision is None:
        kit.paragraph(ui, CHANGED, box, kit.SMALL)
        return
    position, width = choice_odds.decision.position, box.w - kit.GUTTER
    heights = [_height(ui, position, option, width) for option in choice_odds.options]
    with kit.scroll_area(ui, box, LABEL, sum(heights), id="choice") as rest:
        for option, height in zip(choice_odds.options, heights, strict=True):
            row, rest = rest.cut_top(height)
            if ui.shows(row):
                _draw_option(ui, row, position, option)


def draw_chosen(ui: Ui, box: Box, name: str) -> None:
    """Only what was chosen."""
    _draw_name(ui, box, ReplayOption(name, None, True))


def _prose(option: ReplayOption) -> list[TextRun]:
    runs = [TextRun(option.name, bold=True, colour=palette.GOLD if option.chosen else palette.TEXT)]
    if option.odds is not None and (contingencies := contingency_words(option.odds)):
        runs += [TextRun("\n"), *contingencies]
    if option.odds is not None and (assumed := assumed_words(option.odds)):
        runs.append(TextRun(f"\n{assumed}", colour=palette.MUTED))
    return runs


def _at_risk(option: ReplayOption) -> list[str]:
    risks = {} if option.odds is None else option.odds.risks
    return [who for who, risk in risks.items() if risk.unharmed < 1]


def _height(ui: Ui, position: Position, option: ReplayOption, width: float) -> float:
    height = kit.paragraph_height(ui, _prose(option), width - INDENT, WORDS) + GAP
    if option.odds is None:
        return height
    return height + risks_height(ui, position, option.odds, _at_risk(option), width - INDENT)


def _draw_name(ui: Ui, row: Box, option: ReplayOption) -> float:
    spot = row.x + 8, row.y + WORDS.line_height / 2
    if option.chosen:
        kit.badge(ui, "tick", spot, 7)
    else:
        ui.circle(spot, 6, None, palette.FAINT, 1.5)
    return kit.paragraph(ui, _prose(option), row.cut_left(INDENT)[1], WORDS)


def _draw_option(ui: Ui, row: Box, position: Position, option: ReplayOption) -> None:
    used, box = _draw_name(ui, row, option), row.cut_left(INDENT)[1]
    if option.odds is not None:
        for who in _at_risk(option):
            used += draw_risk(ui, box.moved(0, used), position, option.odds, who)
