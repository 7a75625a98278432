"""One option of a Decision, as a card with its odds."""

from dataclasses import dataclass

from game.analysis.odds import Contingency, Forecast
from game.rules.position import Position
from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, WidgetState, palette
from game.ui.prompts.chances import (
    NO_ODDS,
    WORDS,
    assumed_words,
    contingency_words,
    draw_risk,
    others_words,
    pool_words,
    risks_height,
    with_bars,
)
from game.ui.prompts.redirects import redirect_words
from game.ui.prompts.wording import CardText, title_of

MARGIN = 18, 12
HEAD, FOOT = 42, 12
KICKER = kit.LABEL.sized(13).tinted(palette.GOLD)


@dataclass(frozen=True)
class Card:
    """What is shown of an option."""

    position: Position
    words: CardText
    forecast: Forecast | None = None
    kicker: str = ""
    """A few words above the title."""
    refused: bool = False
    chances: bool = True
    """Whether to show its odds, or only the dice that it would roll."""
    stake: str = ""
    """The points that hang on it, as a sentence."""

    def height(self, ui: Ui, width: float) -> float:
        """How tall it must be."""
        risks = self._risks_height(ui, width - 2 * MARGIN[0])
        return 2 * MARGIN[1] + HEAD + FOOT + self.words_height(ui, width) + risks

    def words_height(self, ui: Ui, width: float) -> float:
        """How much room its words take."""
        return kit.paragraph_height(ui, self._prose(), width - 2 * MARGIN[0], WORDS) + 5

    def draw(self, ui: Ui, box: Box, label: str, side: str) -> WidgetState:
        """Draw it as a button."""
        words, accent = self.words, palette.FAINT if self.refused else palette.team(side).main
        touch = kit.card(ui, box, label, id=f"card/{words.key}", key=words.key, accent=accent)
        head, body = box.inset(*MARGIN).cut_top(HEAD - 6, 6)
        self._draw_head(ui, head, accent)
        kit.paragraph(ui, self._prose(), body, WORDS)
        foot = body.cut_bottom(FOOT + 3)[0]
        kit.paragraph(ui, [kit.rule_link(words.rule)], foot, WORDS, "right", focusable=False)
        if self.forecast is not None and self.chances:
            y = body.y + self.words_height(ui, box.w)
            for who in with_bars(self.forecast):
                y += draw_risk(ui, body._replace(y=y), self.position, self.forecast, who)
        return touch

    def _draw_head(self, ui: Ui, box: Box, accent: str) -> None:
        badge, room = box.cut_left(box.h, 10)
        kit.badge(ui, self.words.icon, badge.centre, badge.w / 2, accent)
        if self.words.key:
            cap = kit.key_cap(ui, self.words.key, (room.right, room.cy), 26, "right")
            room = room.cut_right(cap.w, 6)[1]
        if self.kicker:
            line, room = room.cut_top(13)
            ui.text(self.kicker, line, KICKER)
        style = kit.NAME.tinted(palette.MUTED if self.refused else palette.TEXT)
        sizes = (style.sized(size) for size in range(20 if self.kicker else 24, 14, -2))
        fits = (each for each in sizes if ui.measure(self.words.title, each) <= room.w)
        ui.text(self.words.title, room, next(fits, style.sized(14)))

    def _prose(self) -> list[TextRun]:
        colour = palette.MUTED if self.refused else palette.TEXT
        runs = [TextRun(self.words.about, colour=colour)]
        if self.stake:
            runs.append(TextRun(f"\n{self.stake}", colour=palette.GOLD))
        if self.forecast is None:
            return runs
        redirects = redirect_words(self.position, self.forecast, chances=self.chances)
        if not self.chances:
            pools = pool_words(self.position, self.forecast)
            return [*runs, *pools, *redirects, TextRun(f"\n{NO_ODDS}", colour=palette.MUTED)]
        if self.forecast.contingencies:
            runs += [TextRun("\n"), *contingency_words(self.forecast, but=Contingency.REDIRECTS)]
        runs += redirects
        if others := others_words(self.position, self.forecast):
            runs.append(TextRun(f"\n{others}", colour=palette.WARNING))
        if assumed := assumed_words(self.forecast):
            runs.append(TextRun(f"\n{assumed}", colour=palette.MUTED))
        if self.forecast.reply is not None:
            reply = title_of(self.position, self.forecast.reply)
            runs.append(TextRun(f"\nOdds against its best answer, {reply}:", colour=palette.MUTED))
        return runs

    def _risks_height(self, ui: Ui, width: float) -> float:
        if self.forecast is None or not self.chances:
            return 0
        return risks_height(ui, self.position, self.forecast, with_bars(self.forecast), width)
