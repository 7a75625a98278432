"""Makes a golden data folder: `python -m tests.golden.make_stored NAME`.

Its content is its own, and the folders of earlier releases are never made again.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.play.folders import HOME_VARIABLE, Folder
from game.play.headers import content_finder
from game.play.lessons.progress import ProgressFile
from game.play.sandbox import Sandbox, read_draft
from game.play.settings import Settings, SettingsFile
from game.play.setup import Setup, SideSetup, remember
from game.rules.state import Module
from tests.play import campaigns
from tests.ui.own_files import NAME, map_text, write

STORED = Path(__file__).parent / "stored"
SETTINGS = Settings(volume=0.25, animation_speed=2, interface_scale=1.1, red_name=NAME)
SETUP = Setup(
    scenario="mine", map="yard", blue=SideSetup("carters", "greedy"), modules=(Module.WITHDRAWAL,)
)
SITUATION = f"""
    title = "{NAME}"
    table = [20, 16]
    modules = ["withdrawal", "fight-or-flight"]
    terrain = [{{ kind = "obstacle", polygon = [[2, 2], [6, 2], [6, 3], [2, 3]] }}]
    control_points = [[10, 4]]
    dice = [6, 4, 1, 1, 1, 2, 2, 2, 3]
    script = ["a shoot b", "b dodge"]
    miniatures.a = {{ side = "red", at = [5, 10], range = 12 }}
    miniatures.b = {{ side = "blue", at = [14, 10], vitality = 4 }}
    """


def store_campaign(sources):
    """One encounter settled, and the second under way."""
    yard = write(Folder.MAPS.path / "yard.tmx", map_text("Yard", 24, 24))
    road = campaigns.write_road(sources)
    write(road, campaigns.ROAD.replace('"green"', f'"{yard.as_posix()}"'))
    campaign = campaigns.begin(road)
    match = campaign.enter()
    while match.decision is not None:
        match.answer(match.decision.side, campaigns.some_answer(match))
    campaign.move_on()
    match = campaign.enter()
    for _ in range(6):
        match.answer(match.decision.side, campaigns.some_answer(match))
    campaign.close()
    shutil.rmtree(Folder.MAPS.path)


def main(name):
    (STORED / name).mkdir()
    os.environ[HOME_VARIABLE] = str(STORED / name)
    SettingsFile().save(SETTINGS)
    ProgressFile().add("one", tried=True)
    ProgressFile().add("two", tried=False)
    remember(SETUP)
    with TemporaryDirectory() as sources:
        store_campaign(Path(sources))
        draft, _ = read_draft(write(Path(sources, "s.toml"), SITUATION), content_finder())
    Sandbox(draft, content_finder()).save(Folder.SITUATIONS.path / "shot.toml")


if __name__ == "__main__":
    main(sys.argv[1])
