"""A player at the sandbox, who points at things on the table in inches."""

from game.ui.navigation import ToSandbox
from game.ui.screens.sandbox.match import SandboxMatchScreen
from game.ui.screens.title import TitleScreen


class SandboxDriver:
    """Places are miniatures' ids, points on the table, or the labels of widgets."""

    def __init__(self, driver):
        self.driver = driver
        driver.app.push(TitleScreen(driver.app))
        driver.app.go(ToSandbox())
        self.wait()

    @property
    def sandbox(self):
        return next(s.sandbox for s in self.driver.app.screens[::-1] if hasattr(s, "editor_state"))

    @property
    def on(self):
        return type(self.driver.screen).__name__

    @property
    def state(self):
        screen = self.driver.screen
        return (
            screen.sandbox_match.state
            if isinstance(screen, SandboxMatchScreen)
            else self.sandbox.state
        )

    def __getitem__(self, id):
        return self.state[id]

    def spot(self, place):
        if isinstance(place, str) and place not in self.state.miniatures:
            return place
        point = self[place].centre if isinstance(place, str) else place
        return getattr(self.driver.screen, "match_view", self.driver.screen).view.camera.to_screen(
            point
        )

    def wait(self):
        """Let everything play out. The frames in between are not drawn, to save time."""
        self.driver.post()
        while self.driver.app.screens and self.driver.screen.animating:
            for _ in range(50):
                self.driver.screen.update(1)
            self.driver.step(0)

    def click(self, *places, **how):
        for place in places:
            self.driver.click(self.spot(place), **how)
            self.wait()

    def drag(self, start, end):
        self.driver.drag(self.spot(start), self.spot(end))

    def press(self, *keys):
        for key in keys:
            self.driver.press(key)
            self.wait()

    def name_file(self, path):
        """Type a path into the file dialog that is open."""
        self.driver.click("File name")
        self.press("ctrl+a")
        self.driver.type(str(path))
        self.press("enter")

    def sees(self, words):
        return self.driver.sees(words)
