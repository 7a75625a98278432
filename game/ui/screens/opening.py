"""Opens a file of any kind on the screen that suits it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.finder import ContentKind, kind_of
from game.content.problems import BadFile, Problem
from game.content.reader import read_toml
from game.play.match import Match
from game.play.saved_campaign import read_saved
from game.play.unfinished import CAMPAIGN_SUFFIX
from game.recording.lines import SUFFIX
from game.recording.reading import read_recording
from game.rules.profile import plain
from game.ui.app import App
from game.ui.screens.dialogs import tell
from game.ui.screens.games import resume_game
from game.ui.screens.menus.problems import prose_of

Opener = Callable[[App, Path], None]
"""It may raise BadFile."""


def _choose_for_game(kind: ContentKind, app: App, path: Path) -> None:
    from game.ui.screens.campaign.new import NewCampaignScreen
    from game.ui.screens.new_game import NewGameScreen

    top = app.top
    for_campaign = kind is ContentKind.CAMPAIGN or (
        kind is ContentKind.WARBAND and isinstance(top, NewCampaignScreen)
    )
    suits = NewCampaignScreen if for_campaign else NewGameScreen
    screen = top if isinstance(top, suits) else suits(app)
    screen.take(kind, path)
    if screen is not top:
        app.push(screen)


def _resume_campaign(app: App, path: Path) -> None:
    from game.ui.screens.campaign import resume_campaign

    resume_campaign(app, path)


def _watch(app: App, path: Path) -> None:
    from game.ui.screens.replay import open_replay

    open_replay(app, path)


def _open_lesson(app: App, path: Path) -> None:
    from game.ui.screens.learn.lesson import open_lesson
    from game.ui.screens.sandbox import open_situation

    narrated = "steps" in map(plain, read_toml(path))
    (open_lesson if narrated else open_situation)(app, path)


OPENERS: dict[ContentKind | str, Opener] = {
    SUFFIX: _watch,
    ContentKind.MAP: partial(_choose_for_game, ContentKind.MAP),
    ContentKind.WARBAND: partial(_choose_for_game, ContentKind.WARBAND),
    ContentKind.SCENARIO: partial(_choose_for_game, ContentKind.SCENARIO),
    ContentKind.CAMPAIGN: partial(_choose_for_game, ContentKind.CAMPAIGN),
    ContentKind.LESSON: _open_lesson,
    CAMPAIGN_SUFFIX: _resume_campaign,
}
"""By a file's ending or, for content, by its kind. Each imports its screen when it is called."""


def open_file(app: App, path: Path) -> None:
    """Open a file, or show its problems."""
    attempt(_open, app, path)


def continue_file(app: App, path: Path) -> None:
    """Go on with a saved game or campaign, or show its problems."""
    attempt(resume_game if path.suffix == SUFFIX else _resume_campaign, app, path)


def can_continue(path: Path) -> bool:
    """Whether `continue_file` would open a file. Nothing is written or held."""
    try:
        if path.suffix == SUFFIX:
            Match.of(read_recording(path))
        else:
            read_saved(path)
    except BadFile:
        return False
    return True


def attempt(opener: Opener, app: App, path: Path) -> None:
    """Open a file in a given way, or show its problems."""
    try:
        opener(app, path)
    except BadFile as bad:
        tell(app, "That file cannot be opened", prose_of(bad))


def _open(app: App, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix in OPENERS:
        OPENERS[suffix](app, path)
    elif suffix in (".toml", ".tmx", ".tmj"):
        OPENERS[kind_of(path)](app, path)
    else:
        remedy = "Drop a map (.tmx), a recording (.jsonl) or one of the game's .toml files."
        raise BadFile(Problem(path, "", f"is not a file that the game opens. {remedy}"))
