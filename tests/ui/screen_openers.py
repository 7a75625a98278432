"""A way into each screen. Each takes a driver at the title, and a source of chance."""

import shutil

from game.content.finder import ContentFinder
from game.play import library
from game.play.folders import Folder, unused_path
from game.play.headers import content_finder, header_of, usual_path
from game.play.lessons.syllabus import Syllabus
from game.play.match import Match
from game.play.network.hosting import Host, host_ticket
from game.play.network.joining import Guest
from game.play.network.tickets import guest_ticket
from game.play.setup import Setup, SideSetup
from game.recording.reading import read_recording
from game.rules.state import Module
from game.ui.navigation import (
    ToBuilder,
    ToInvite,
    ToLesson,
    ToMatch,
    ToRecordings,
    ToReplay,
    ToRulebook,
    ToSandbox,
    ToSession,
)
from game.ui.screens import title
from game.ui.screens.builder.screen import BuilderScreen
from game.ui.screens.builder.start import BuilderStartScreen
from game.ui.screens.builder.trying import TryDialog
from game.ui.screens.campaign.camp import CampScreen
from game.ui.screens.campaign.new import NewCampaignScreen
from game.ui.screens.campaign.saved import SavedCampaignsScreen
from game.ui.screens.dialogs import Dialog, TextDialog
from game.ui.screens.exporting import ExportDialog, ExportProgress
from game.ui.screens.faults import FaultDialog, recover
from game.ui.screens.file_dialog import FileDialog
from game.ui.screens.learn.contents import LearnScreen
from game.ui.screens.learn.demo import DemoScreen
from game.ui.screens.learn.lesson import LessonScreen
from game.ui.screens.leaving import LeavingDialog, UnsavedWorkScreen
from game.ui.screens.library import LibraryScreen
from game.ui.screens.match import MatchScreen
from game.ui.screens.match_menus import HelpScreen, PauseMenu
from game.ui.screens.network.chat import ChatDialog
from game.ui.screens.network.hosting import HostGameScreen, InviteScreen
from game.ui.screens.network.joining import JoinScreen
from game.ui.screens.network.lobby import LobbyScreen
from game.ui.screens.network.match import SharedMatchScreen
from game.ui.screens.new_game import NewGameScreen
from game.ui.screens.profile_editor.library import SkillLibrary
from game.ui.screens.profile_editor.pickers import OptionPicker, SculptPicker
from game.ui.screens.profile_editor.profile import ProfileEditor
from game.ui.screens.profile_editor.skill import SkillEditor
from game.ui.screens.replay.branching import BranchDialog
from game.ui.screens.replay.screen import ReplayScreen
from game.ui.screens.result.screen import ResultScreen
from game.ui.screens.rulebook.screen import RulebookScreen
from game.ui.screens.sandbox.editor import EditorScreen
from game.ui.screens.sandbox.maps import MapDialog
from game.ui.screens.sandbox.match import SandboxMatchScreen
from game.ui.screens.sandbox.saving import UnsavedDialog
from game.ui.screens.settings import SettingsScreen
from tests.play import campaigns
from tests.play.network.computers import ANY_PORT
from tests.recording.games import play


def _then(first, *keys):
    def enter(driver, random):
        first(driver, random)
        driver.post()
        for key in keys:
            driver.click(key) if key[0].isupper() else driver.press(key)

    return enter


def _screen(kind):
    return lambda driver, random: driver.open(kind(driver.app))


def _match(driver, random):
    """Some way into a game, with any modules, either kind of dice, and perhaps a bot."""
    setup = Setup(
        scenario=random.choice(("first-game", "first-game", "own")),
        blue=SideSetup(bot=random.choice((None, None, "random"))),
        modules=tuple(module for module in Module if random.random() < 0.5),
        typed_dice=random.random() < 0.2,
    )
    header = header_of(
        setup.load_scenario(content_finder()), setup.dice(), setup.seats(driver.app.settings)
    )
    match = Match.begin(header, usual_path(header))
    answers = random.choice((0, 2, 8, 12, 20)) if setup.scenario != "own" else random.randrange(5)
    driver.app.go(ToMatch(play(match, answers, random.randrange(100))))


def _lobby(driver, random):
    driver.app.go(ToSession(Host(host_ticket(Setup(), ANY_PORT))))


def _shared_match(driver, random):
    """The host's table, with the choice its own or the guest's, and the guest just gone."""
    host = Host(host_ticket(Setup(), ANY_PORT))
    guest = Guest(guest_ticket(host.invitation))
    while not (host.may_choose or guest.may_choose):
        host.switchboard.wait(0.002)
        host.poll(), guest.poll()
    guest.close()
    driver.app.go(ToSession(host))


def _recording():
    Folder.RECORDINGS.path.mkdir(exist_ok=True)
    return shutil.copy(library.examples()[0], unused_path(Folder.RECORDINGS.path / "game.jsonl"))


def _library(driver, random):
    _recording()
    driver.app.go(ToRecordings())


def _replay(driver, random):
    driver.app.go(ToReplay(_recording()))


def _result(driver, random):
    path = _recording()
    driver.open(ResultScreen(driver.app, read_recording(path).recording, path))


def _campaign(random):
    path = campaigns.write_road(Folder.CAMPAIGNS.path.parent)
    return campaigns.begin(path, random.randrange(100))


def _camp(driver, random):
    campaign = _campaign(random)
    if random.random() < 0.8:
        campaigns.fight(campaign.enter(), avoid=random.random() < 0.5)
    driver.open(CampScreen(driver.app, campaign))


def _saved(driver, random):
    _campaign(random).close()
    driver.open(SavedCampaignsScreen(driver.app))


def _any_lesson(random):
    return random.choice(Syllabus.of(ContentFinder()).listings).path


def _lesson(driver, random):
    driver.app.go(ToLesson(_any_lesson(random), trying=random.random() < 0.8))


def _showing(driver, random):
    driver.open(DemoScreen(driver.app, [_any_lesson(random), _any_lesson(random)]))


def _warbands(driver, random):
    driver.app.go(ToBuilder())


def _editor(driver, random):
    driver.app.go(ToSandbox())


def _profile(driver, random):
    _then(_editor, "Edit profile and skills")(driver, random)


def _sandbox_match(driver, random):
    driver.app.go(ToSandbox(_any_lesson(random)))


def _unsaved(driver, random):
    driver.app.go(ToSandbox())
    driver.post()
    driver.press("delete")
    driver.app.ask_to_quit()


def _unsaved_match(driver, random):
    _match(driver, random)
    driver.screen.match.close()
    Folder.RECORDINGS.path.mkdir(exist_ok=True)
    (blocker := Folder.RECORDINGS.path / "no folder").touch()
    driver.screen.match.save_as(blocker / "game.jsonl")
    driver.screen.match.notices.clear()


def _leaving(driver, random):
    _unsaved_match(driver, random)
    driver.app.ask_to_quit()


def _stranded(driver, random):
    _unsaved_match(driver, random)
    driver.app.replace(UnsavedWorkScreen(driver.screen.guard))


def _maps(driver, random):
    driver.app.go(ToSandbox())
    driver.open(MapDialog(driver.app, driver.screen.maps))


def _refusal(driver, random):
    driver.drop(Folder.MAPS.path / "missing.toml")


def _fault(driver, random):
    _match(driver, random)
    recover(driver.app, KeyError("made up"), print)


SCREEN_OPENERS = {
    title.TitleScreen: lambda driver, random: None,
    NewGameScreen: _screen(NewGameScreen),
    MatchScreen: _match,
    HostGameScreen: _screen(HostGameScreen),
    InviteScreen: lambda driver, random: driver.app.go(ToInvite(Setup())),
    JoinScreen: _screen(JoinScreen),
    LobbyScreen: _lobby,
    SharedMatchScreen: _shared_match,
    ChatDialog: _then(_shared_match, "Chat"),
    PauseMenu: _then(_match, "Menu"),
    HelpScreen: _then(_match, "f1"),
    ResultScreen: _result,
    LearnScreen: _screen(LearnScreen),
    LessonScreen: _lesson,
    DemoScreen: _showing,
    RulebookScreen: lambda driver, random: driver.app.go(ToRulebook()),
    NewCampaignScreen: _screen(NewCampaignScreen),
    SavedCampaignsScreen: _saved,
    CampScreen: _camp,
    LibraryScreen: _library,
    ReplayScreen: _replay,
    BranchDialog: _then(_replay, "p"),
    TextDialog: _then(_replay, "n"),
    ExportDialog: _then(_replay, "e"),
    FileDialog: _then(_replay, "e", "Save as…"),
    ExportProgress: _then(_replay, "e", "Save as…", "Save"),
    BuilderStartScreen: _warbands,
    BuilderScreen: _then(_warbands, "Ashen Reavers"),
    TryDialog: _then(_warbands, "Ashen Reavers", "Try it"),
    EditorScreen: _editor,
    SandboxMatchScreen: _sandbox_match,
    ProfileEditor: _profile,
    SculptPicker: _then(_profile, "Choose a sculpt"),
    SkillLibrary: _then(_profile, "Ready-made"),
    SkillEditor: _then(_profile, "Invent a skill"),
    OptionPicker: _then(_profile, "Invent a skill", "Add an effect"),
    MapDialog: _maps,
    UnsavedDialog: _unsaved,
    LeavingDialog: _leaving,
    UnsavedWorkScreen: _stranded,
    SettingsScreen: _screen(SettingsScreen),
    Dialog: _refusal,
    FaultDialog: _fault,
}
