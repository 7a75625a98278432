"""Set up, choose, assert: a situation from keywords, and its script run."""

from dataclasses import replace
from pathlib import Path

from game.content.finder import ContentFinder
from game.content.reader import Reader
from game.content.situation import SituationFile, situation_of
from game.play import runner
from game.play.narration import narrate
from game.rules.events.rounds import Rolled

WITHDRAWAL, FF = ["withdrawal"], ["fight-or-flight"]
MISS = [1, 1, 1, 1]
"""A whole standard pool that fails."""


def red(x, y=18, **keys):
    return {"side": "red", "at": [x, y], **keys}


def blue(x, y=18, **keys):
    return {"side": "blue", "at": [x, y], **keys}


def piece(kind, left, top, right, bottom):
    return {"kind": kind, "polygon": [[left, top], [right, top], [right, bottom], [left, bottom]]}


def skill(name, *effects, use="action", **keys):
    cost = 0 if use == "passive" else 1
    return {"name": name, "effects": list(effects), "use": use, "cost": cost, **keys}


def effect(kind, **keys):
    return {"effect": kind, **keys}


def situation(script="", reserves=True, **keys):
    """Keywords are a situation file's keys, or miniatures. Semicolons part the script's lines.

    Each side has a reserve in a far corner, so that a run stops when the turn does.
    """
    known = SituationFile.__struct_fields__
    miniatures = {id: value for id, value in keys.items() if id not in known}
    if reserves:
        miniatures |= {"red-reserve": red(1, 35), "blue-reserve": blue(35, 1)}
        miniatures |= {"red-spare": red(3, 35), "blue-spare": blue(33, 1)}
    raw = {key: value for key, value in keys.items() if key in known}
    raw |= {"miniatures": miniatures, "script": [line for line in script.split(";") if line]}
    reader = Reader(Path("test.toml"))
    file = reader.build(raw, SituationFile)
    reader.finish()
    return situation_of(file, reader, ContentFinder())


def play(script="", **keys):
    """Run a script that no rule refuses."""
    scene = ScriptResult(situation(script, **keys))
    assert scene.run.refusal is None, f"{scene.run.refusal} [{scene.run.refusal.rule}]"
    return scene


def refused(script, **keys):
    """The id of the rule that refuses a script's last line, or None if it is legal."""
    set_up = situation(script, **keys)
    run = runner.run(set_up)
    if run.refusal is None:
        return None
    assert len(run.used) == len(set_up.script) - 1, f"Refused early: {run.refusal}"
    return run.refusal.rule


def play_from(change, script="", **keys):
    """Run a script on a state that is changed in a way that a file could not describe."""
    set_up = situation(script, **keys)
    return ScriptResult(replace(set_up, state=change(set_up.state)))


class ScriptResult:
    """What came of a script."""

    def __init__(self, set_up):
        self.run = runner.run(set_up)
        self.state = self.run.recording.state
        self.result = self.run.result()
        self.events = list(self.run.recording.events())
        self.log = [str(sentence) for sentence in narrate(set_up.state, self.events)]

    def __getitem__(self, id):
        return self.state[id]

    @property
    def options(self):
        return set(self.result["pending"]["options"])

    @property
    def souls(self):
        return self.state.souls.red, self.state.souls.blue

    @property
    def dice_rolled(self):
        return self.state.dice_rolled

    def wounds(self, *ids):
        return [self.result["miniatures"][id]["wounds"] for id in ids]

    def modes(self, *ids):
        return [self[id].mode for id in ids]

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def pools(self, id):
        """Each pool that a miniature rolled, bonus sixes included, written like "4/5+"."""
        return [f"{len(r.faces) + len(r.bonuses)}/{r.target}+" for r in self._pools(id)]

    def bonuses(self, id):
        """The rule of each bonus in a miniature's last pool."""
        return sorted(bonus.rule for bonus in self._pools(id)[-1].bonuses)

    def _pools(self, id):
        return [r for r in self.of(Rolled) if r.who == id and r.target is not None]
