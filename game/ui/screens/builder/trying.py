"""Try it: quick games between bots, with the result so far."""

from game.content.finder import ContentKind
from game.content.warband import Warband, read_warband
from game.play.builder.trial import Trial
from game.play.catalogue import Catalogue
from game.play.headers import content_finder
from game.play.series import CONFIDENCE, Rate
from game.rules.sides import Side
from game.rules.wording import count, percent
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.screens.dialogs import telling_of_bad_files

GAMES = 20
"""How many are played at a time."""
METHOD = (
    "Two Normal bots play the standard Skirmish, and change seats after each game. "
    "A bot may not get the best out of an unusual skill."
)
COLOURS = {Side.RED: palette.GOOD, Side.BLUE: palette.BAD, None: palette.MUTED}
"""By a game's winner. Red is the warband on trial."""


class TryDialog(Screen):
    """Closing it ends the games."""

    overlay = True
    smallest = (1440, 810)

    def __init__(self, app: App, warband: Warband) -> None:
        super().__init__(app)
        self.warband, self.finder = warband, content_finder()
        warbands = Catalogue(self.finder, ContentKind.WARBAND, read_warband)
        self.opponents = {name: w.name for name in warbands.names if (w := warbands.get(name))}
        self.opponent = next(iter(self.opponents))
        self.trial: Trial | None = None

    def update(self, dt: float) -> None:
        if self.trial is not None:
            self.trial.collect()

    def closed(self) -> None:
        if self.trial is not None:
            self.trial.close()
        self.trial = None

    def draw(self, ui: Ui) -> None:
        choice, rest = kit.dialog(ui, f"Try {self.warband.name}", 680, 404).cut_top(42, 10)
        method, rest = rest.cut_top(40, 16)
        buttons, results = rest.cut_bottom(44, 16)
        word, choice = choice.cut_left(90)
        ui.text("Against", word, kit.LABEL)
        chosen = kit.stepper(
            ui, choice, "Opponent", self.opponents, self.opponent, id="opponent", wrap=True
        )
        if chosen != self.opponent:
            self.closed()
            self.opponent = chosen
        kit.paragraph(ui, METHOD, method, kit.SMALL, max_lines=2)
        _draw_results(ui, results, self.trial)
        close, play = buttons.cut_right(440)[0].cut_left(170, 12)
        if kit.button(ui, close, "Close", id="close", key="escape"):
            self.app.pop()
        elif self.trial is not None and self.trial.running:
            if kit.button(ui, play, "Stop", id="play", icon="pause"):
                self.trial.stop()
        else:
            label = f"Play {GAMES} {'more' if self.trial and self.trial.results else 'games'}"
            if kit.button(ui, play, label, id="play", icon="play", look="primary", autofocus=True):
                self._play()

    def _play(self) -> None:
        with telling_of_bad_files(self.app):
            if self.trial is None:
                self.trial = Trial(self.warband, self.opponent, self.finder, self.app.wake)
            self.trial.play(GAMES)


def _draw_results(ui: Ui, box: Box, trial: Trial | None) -> None:
    ui.rect(box, palette.fade(palette.INK, 0.75), palette.EDGE, 1, 7)
    headline, rest = box.inset(22, 16).cut_top(38)
    verdict, rest = rest.cut_top(26, 14)
    scale, rest = rest.cut_top(52)
    games, progress = rest.cut_bottom(16, 6)
    rate = None if trial is None else trial.win_rate
    if rate is None:
        waiting = trial is not None and trial.running
        ui.text("Playing the first game…" if waiting else "No games yet", headline, kit.NAME)
        ui.text("The share that it wins will be marked here.", verdict, kit.SMALL.sized(15))
    else:
        wins = ui.text(f"Wins {percent(rate.rate)}", headline, kit.NAME.tinted(palette.GOLD))
        interval = f"{percent(rate.low)} to {percent(rate.high)}, at {CONFIDENCE:.0%} confidence"
        ui.text(interval, headline.cut_left(wins.w, 16)[1].moved(0, 3), kit.BODY)
        ui.text(_verdict(rate), verdict, kit.SMALL.sized(15))
    _draw_scale(ui, scale, rate)
    if trial is not None:
        _draw_games(ui, progress.cut_bottom(20)[0], games, trial)


def _verdict(rate: Rate) -> str:
    if rate.low > 0.5:
        return "It is the stronger of the two. A draw counts as half a win."
    if rate.high < 0.5:
        return "It is the weaker of the two. A draw counts as half a win."
    return "So far, either could be the stronger. More games narrow the interval."


def _draw_scale(ui: Ui, box: Box, rate: Rate | None) -> None:
    """From no wins to all, with the interval as a band."""
    track, captions = box.cut_top(22, 8)
    ui.rect(track.inset(0, 7), palette.EDGE, radius=4)
    ui.fill(Box(track.cx - 1, track.y - 3, 2, track.h + 6), palette.MUTED)
    style = kit.SMALL.sized(13)
    ui.text("Always loses", captions, style)
    ui.text("Even", captions, style, "centre")
    ui.text("Always wins", captions, style, "right")
    if rate is not None:
        band = track._replace(x=track.x + rate.low * track.w, w=(rate.high - rate.low) * track.w)
        ui.rect(band, palette.fade(palette.GOLD, 0.45), palette.GOLD, 1.5, 6)
        ui.circle((track.x + rate.rate * track.w, track.cy), 9, palette.TEXT, palette.INK, 2)


def _draw_games(ui: Ui, words: Box, strip: Box, trial: Trial) -> None:
    """A cell for each game, which fills as that game ends."""
    winners = [result.winner for result in trial.results]
    won, lost, drawn = (winners.count(winner) for winner in COLOURS)
    played = f"{len(winners)} of {count(trial.games, 'game')} played"
    if trial.failed:
        played = "The process that was playing has stopped."
    ui.text(
        played, words, kit.LABEL.sized(14).tinted(palette.WARNING if trial.failed else palette.TEXT)
    )
    ui.text(f"{won} won · {lost} lost · {drawn} drawn", words, kit.SMALL, "right")
    for index, cell in enumerate(strip.columns(trial.games, min(4, 80 / max(1, trial.games)))):
        ui.fill(cell, COLOURS[winners[index]] if index < len(winners) else palette.RAISED)
