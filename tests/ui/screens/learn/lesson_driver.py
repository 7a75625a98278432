"""Someone at a lesson's screen, who gives answers with the mouse."""

from game.content.finder import ContentFinder, ContentKind
from game.rules import answers
from game.rules.core.turn import ChooseMiniature
from game.ui.navigation import ToLesson

LESSONS = ContentFinder().list(ContentKind.LESSON)
BUTTONS = {
    "done": "End activation",
    "first": "Go first",
    "flee": "Flee",
    "hold": "Hold",
    "dodge": "Dodge",
    "strike-back": "Strike back",
    "stand-and-shoot": "Stand and Shoot",
    "return-fire": "Return fire",
    "flee-under-fire": "Flee under fire",
    "ambush": "Ambush",
    "reaction-shot": "Reaction Shot",
    "fall-back": "Fall Back",
    "flee-melee": "Flee Melee",
    "avoid": "Avoid",
    "fight": "Fight",
    "activate": "Activate",
    "ready": "Ready",
    "rest": "Regain Tactics (fatigue, aimline 5)",
    "swap": "Swap Tactics for Wary",
}


class LessonDriver:
    """Places are miniatures' ids, or points on the table in inches."""

    def __init__(self, driver, name=None, **how):
        self.driver = driver
        if name is not None:
            driver.app.go(ToLesson(LESSONS[name], **how))
        self.screen = driver.screen
        self.wait()

    @property
    def table(self):
        return self.screen.table

    @property
    def state(self):
        return self.table.attempt.match.state

    def wait(self):
        """Let everything play out. The frames in between are not drawn, to save time."""
        for _ in range(20):
            while self.table.busy:
                self.screen.update(5)
            self.screen.update(5)
            self.driver.step(0)
            if self.driver.screen is not self.screen or not self.screen.animating:
                return
        raise AssertionError("it never comes to rest")

    def click(self, place):
        point = self.state[place].centre if isinstance(place, str) else place
        self.driver.click(self.table.match_view.view.camera.to_screen(point))
        self.wait()

    def choose(self, label):
        self.driver.click(label)
        self.wait()

    def give(self, answer):
        """Do what a player would do to give an answer."""
        if isinstance(self.table.attempt.match.decision, ChooseMiniature):
            self.click(answer.who)
        if getattr(answer, "ensoul", False):
            self.choose("Soul die")
        if isinstance(answer, answers.Cast):
            skills = self.state[answer.who].profile.skills
            self.choose(next(skill.name for skill in skills if skill.id == answer.skill))
        if answer.verb in BUTTONS:
            self.choose(BUTTONS[answer.verb])
        elif isinstance(answer, answers.SpotAnswer):
            self.click(answer.to)
        elif answer.target is not None:
            self.click(answer.target)

    def take_step(self):
        """Read on, or do what is asked, as the script has it."""
        table, index = self.table, self.table.index
        if not table.asking:
            self.choose("Next")
            return
        script, side = table.lesson.situation.script, table.attempt.side
        for line in (script[n] for n in table.lesson.lines(index)):
            ours = line.who == side or self.state[line.who].side is side
            held_in_one_click = line.verb == "hold" and "Hold" not in self.driver.labels()
            if table.index == index and ours and not held_in_one_click:
                self.give(line)
        assert table.index == index + 1, f"step {index + 1}: {table.match_view.refusal}"

    def finish(self):
        while not self.table.attempt.finished:
            self.take_step()
