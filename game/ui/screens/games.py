"""The ways into a game, and the way from its end to its result."""

from pathlib import Path

from game.content.scenario_loading import LoadedScenario
from game.play.headers import header_of, usual_path
from game.play.match import Match
from game.play.unfinished import campaign_of
from game.recording.lines import Header, Seat
from game.rules.dice import Dice
from game.ui.app import App


def start_game(app: App, loaded: LoadedScenario, seats: tuple[Seat, Seat], dice: Dice) -> None:
    """Begin a game of a scenario, above the present screen."""
    begin_game(app, header_of(loaded, dice, seats))


def begin_game(app: App, header: Header) -> None:
    """Begin a game that is saved in the usual place."""
    show_game(app, Match.begin(header, usual_path(header)))


def resume_game(app: App, path: Path) -> None:
    """Go on with a saved game, or with the campaign that it is part of. Raises BadFile."""
    from game.ui.screens.campaign import resume_campaign

    if (campaign := campaign_of(path)) is not None:
        resume_campaign(app, campaign)
    else:
        show_game(app, Match.resume(path))


def show_game(app: App, match: Match) -> None:
    """Open the table, and once the game has its outcome, the result in its place."""
    from game.ui.screens.match import MatchScreen
    from game.ui.screens.result import ResultScreen

    def finished(match: Match) -> None:
        unsaved = match if match.unsaved else None
        app.replace(ResultScreen(app, match.recording, match.path, unsaved=unsaved))

    app.push(MatchScreen(app, match, finished=finished))
