"""The one place that knows every screen: a function for each request in `navigation.py`.

Each imports its screen when it is first asked for, so the title opens without loading the rules.
"""

from functools import singledispatch

from game.ui import navigation
from game.ui.app import App
from game.ui.screens.dialogs import telling_of_bad_files


def open_screen(app: App, request: navigation.ScreenRequest) -> None:
    """Open the screen that is asked for, or show the problems of the file that it needs."""
    with telling_of_bad_files(app):
        _open(request, app)


@singledispatch
def _open(to: navigation.ScreenRequest, app: App) -> None:
    raise NotImplementedError(f"the router has no function for {type(to).__name__}")


@_open.register
def _title(to: navigation.ToTitle, app: App) -> None:
    from game.ui.screens.title import TitleScreen

    app.push(TitleScreen(app))


@_open.register
def _settings(to: navigation.ToSettings, app: App) -> None:
    from game.ui.screens.settings import SettingsScreen

    app.push(SettingsScreen(app))


@_open.register
def _exit(to: navigation.ToExit, app: App) -> None:
    app.ask_to_quit()


@_open.register
def _rulebook(to: navigation.ToRulebook, app: App) -> None:
    from game.ui.screens.rulebook.screen import open_rule

    open_rule(app, to.rule)


@_open.register
def _file(to: navigation.ToFile, app: App) -> None:
    from game.ui.screens.opening import request_to_open

    _open(request_to_open(to.path), app)


@_open.register
def _import(to: navigation.ToImport, app: App) -> None:
    from game.ui.screens.importing import open_import

    open_import(app, to.path)


@_open.register
def _unfinished(to: navigation.ToUnfinished, app: App) -> None:
    from game.ui.screens.opening import request_to_continue

    _open(request_to_continue(to.path), app)


@_open.register
def _new_game(to: navigation.ToNewGame, app: App) -> None:
    from game.ui.screens.new_game import NewGameScreen

    app.push(NewGameScreen(app))


@_open.register
def _setup(to: navigation.ToSetup, app: App) -> None:
    """If the screen that suits the file is already on top, it takes the file."""
    from game.content.finder import ContentKind
    from game.ui.screens.campaign.new import NewCampaignScreen
    from game.ui.screens.new_game import NewGameScreen

    top = app.top
    for_campaign = to.kind is ContentKind.CAMPAIGN or (
        to.kind is ContentKind.WARBAND and isinstance(top, NewCampaignScreen)
    )
    suits = NewCampaignScreen if for_campaign else NewGameScreen
    screen = top if isinstance(top, suits) else suits(app)
    screen.take(to.kind, to.path)
    if screen is not top:
        app.push(screen)


@_open.register
def _builder(to: navigation.ToBuilder, app: App) -> None:
    from game.rules.sides import Side
    from game.ui.screens.builder.start import BuilderStartScreen

    app.push(BuilderStartScreen(app, to.side or Side.RED))


@_open.register
def _game_with_warband(to: navigation.ToGameWithWarband, app: App) -> None:
    """If the player came from the new-game screen, they go back to it, with their choices."""
    from game.ui.screens.new_game import NewGameScreen

    screen = next((each for each in app.screens[::-1] if isinstance(each, NewGameScreen)), None)
    if screen is None:
        app.push(screen := NewGameScreen(app))
    app.pop_to(screen)
    screen.field_whole(to.path, to.side)


@_open.register
def _new_match(to: navigation.ToNewMatch, app: App) -> None:
    from game.play.headers import usual_path
    from game.play.match import Match

    _open(navigation.ToMatch(Match.begin(to.header, usual_path(to.header))), app)


@_open.register
def _match(to: navigation.ToMatch, app: App) -> None:
    from game.ui.screens.match import open_match

    open_match(app, to.match)


@_open.register
def _host_game(to: navigation.ToHostGame, app: App) -> None:
    from game.ui.screens.network.hosting import HostGameScreen

    app.push(HostGameScreen(app))


@_open.register
def _invite(to: navigation.ToInvite, app: App) -> None:
    from game.ui.screens.network.hosting import InviteScreen

    app.push(InviteScreen.for_new_game(app, to.setup))


@_open.register
def _join(to: navigation.ToJoin, app: App) -> None:
    from game.ui.screens.network.joining import JoinScreen

    app.push(JoinScreen(app))


@_open.register
def _session(to: navigation.ToSession, app: App) -> None:
    from game.ui.screens.network.match import open_session

    open_session(app, to.session)


@_open.register
def _rejoin(to: navigation.ToRejoin, app: App) -> None:
    from game.ui.screens.network.match import rejoin

    rejoin(app, to.path)


@_open.register
def _encounter(to: navigation.ToEncounter, app: App) -> None:
    from game.ui.screens.match import MatchScreen

    app.push(MatchScreen(app, to.match, finished=to.finished, in_campaign=True))


@_open.register
def _result(to: navigation.ToResult, app: App) -> None:
    from game.ui.screens.result.screen import ResultScreen

    app.push(
        ResultScreen(app, to.recording, to.path, in_campaign=to.in_campaign, unsaved=to.unsaved)
    )


@_open.register
def _campaigns(to: navigation.ToCampaigns, app: App) -> None:
    from game.ui.screens.campaign.saved import open_campaigns

    open_campaigns(app)


@_open.register
def _camp(to: navigation.ToCamp, app: App) -> None:
    from game.ui.screens.campaign.camp import resume_campaign

    resume_campaign(app, to.path)


@_open.register
def _recordings(to: navigation.ToRecordings, app: App) -> None:
    from game.ui.screens.library import LibraryScreen

    app.push(LibraryScreen(app))


@_open.register
def _replay(to: navigation.ToReplay, app: App) -> None:
    from game.ui.screens.replay.screen import open_replay

    open_replay(app, to.source)


@_open.register
def _lessons(to: navigation.ToLessons, app: App) -> None:
    from game.ui.screens.learn.contents import LearnScreen

    app.push(LearnScreen(app))


@_open.register
def _lesson(to: navigation.ToLesson, app: App) -> None:
    from game.play.lessons.walkthrough import playable_lesson
    from game.ui.screens.learn.lesson import LessonScreen

    lesson = playable_lesson(to.path)
    app.push(LessonScreen(app, lesson, trying=to.trying, index=to.index, from_game=to.from_game))


@_open.register
def _demo(to: navigation.ToDemo, app: App) -> None:
    from game.ui.screens.learn.demo import DemoScreen

    app.push(DemoScreen(app, to.paths))


@_open.register
def _sandbox(to: navigation.ToSandbox, app: App) -> None:
    from game.ui.screens.sandbox.opening import open_sandbox

    open_sandbox(app, to.path)


@_open.register
def _sandbox_from_game(to: navigation.ToSandboxFromGame, app: App) -> None:
    from game.ui.screens.sandbox.opening import open_sandbox_from_game

    open_sandbox_from_game(app, to.header, to.state)
