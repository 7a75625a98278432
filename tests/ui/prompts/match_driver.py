"""A person's seat at the match screen: points at things on the table, and reads what it shows."""

from game.content.finder import ContentFinder, ContentKind
from game.content.scenario import read_scenario
from game.content.scenario_loading import load_scenario
from game.content.situation import read_situation
from game.play.headers import header_of, situation_header
from game.play.match import Match
from game.recording.lines import Seat
from game.rules.dice import Dice
from game.ui.screens.match import MatchScreen

PEOPLE = Seat(), Seat()


def situation_match(folder, text, path=None):
    """A match that starts from the text of a situation file."""
    file = folder / "situation.toml"
    file.write_text(text, encoding="utf-8")
    return Match.begin(situation_header(read_situation(file, ContentFinder(folder))), path)


def scenario_match(folder, name="first-game", seed=1, seats=PEOPLE, path=None):
    finder = ContentFinder(folder)
    scenario = read_scenario(finder.find(ContentKind.SCENARIO, name), finder)
    return Match.begin(header_of(load_scenario(scenario, finder), Dice(seed), seats), path)


class MatchDriver:
    """Places are miniatures' ids, or points on the table in inches."""

    def __init__(self, driver, match, read_recaps=False, **options):
        self.driver, self.match, self.read_recaps = driver, match, read_recaps
        self.screen = driver.open(MatchScreen(driver.app, match, **options))
        self.match_view = self.screen.match_view
        self.wait()

    @property
    def asked(self):
        """The name of the kind of Decision that is open."""
        return type(self.match.decision).__name__

    def __getitem__(self, id):
        return self.match.state[id]

    def spot(self, place):
        point = self[place].centre if isinstance(place, str) else place
        return self.match_view.view.camera.to_screen(point)

    def wait(self):
        """Let everything play out. The frames in between are not drawn, to save time."""
        for _ in range(20):
            for _ in range(500):
                if self.match_view.recap and not self.read_recaps:
                    self.match_view.dismiss_recap()
                if not self.match_view.animating:
                    break
                self.match_view.update(1)
            self.driver.post()
            if self.driver.app.screens[-1:] != [self.screen] or not self.screen.animating:
                return
        raise AssertionError("it never comes to rest")

    def rest(self):
        """Keep still until an idle task has something new to show."""
        while not self.driver.app.busy:
            assert self.driver.app.do_idle_task(), "resting shows nothing new"
        self.wait()

    def hover(self, place):
        self.driver.hover(self.spot(place))
        self.wait()

    def click(self, place, **how):
        self.driver.click(self.spot(place), **how)
        self.wait()

    def choose(self, label):
        self.driver.click(label)
        self.wait()

    def press(self, *keys):
        for key in keys:
            self.driver.press(key)
            self.wait()

    def sees(self, words):
        return self.driver.sees(words)

    def marks(self, kind):
        """The marks of a kind that the open prompt puts on the table."""
        return [mark for mark in self.match_view.prompt.marks() if isinstance(mark, kind)]

    def happened(self, kind):
        return [event for event in self.match.recording.events() if isinstance(event, kind)]
