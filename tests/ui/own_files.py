"""A player's own files: sound ones with an awkward name, broken ones, and legal extremes."""

from xml.sax.saxutils import quoteattr

from game.content.finder import ContentKind
from tests.systems import link

NAME = "<b>Zoë</b> ../x"
LONG = "Wilhelmina Wolfram-Mummery of the Windward Marches, Bewarded"
SAVES = (
    "settings.json",
    "progress.json",
    "new-game.json",
    "campaigns/x.json",
    "recordings/x.jsonl",
)
BREAKAGES = {
    "folder": lambda path: path.mkdir(),
    "empty": lambda path: path.touch(),
    "binary": lambda path: path.write_bytes(bytes(range(255, -1, -1)) * 4),
    "wrong": lambda path: path.write_text(WRONG.get(path.suffix, '{"format": "one", "title": 5}')),
    "deep": lambda path: path.write_text('{"a":' + "[" * 100_000),
    "dead-link": lambda path: link(path, "nowhere"),
    "loop": lambda path: link(path, path.name),
}
WRONG = {".toml": 'title = 5\nred = "nobody"\n[miniatures.x]\nmoev = 3\n', ".tmx": "<map><layer>"}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def map_text(title=NAME, width=20, height=20, points=1):
    """A bare table with a zone at each end. An inch is 10 pixels."""
    w, h = 10 * width, 10 * height
    zones = [f'type="deployment" x="{x}" y="0" width="{w / 4}" height="{h}"' for x in (0, w * 0.75)]
    spots = [
        f'type="control-point" x="{w / 2}" y="{h * (n + 1) / (points + 1)}"' for n in range(points)
    ]
    objects = "".join(f'<object id="{n}" {each}/>' for n, each in enumerate(zones + spots, 1))
    return f"""<map orientation="orthogonal" width="{width}" height="{height}"
        tilewidth="10" tileheight="10">
      <properties><property name="title" value={quoteattr(title)}/></properties>
      <objectgroup name="Game">{objects}</objectgroup>
    </map>"""


def warband_text(name=NAME, count=2, skills=1, keys="range = 8", about=NAME):
    skill = f"""
        [[miniatures.one.skills]]
        name = "{name[:57]}%s"
        text = "{about}"
        use = "action"
        cost = 1
        effects = [{{ effect = "boost", move = 1 }}]
        """
    numbered = "".join(skill % (f" {n}" if n else "") for n in range(skills))
    return f"""
        name = "{name}"
        description = "{about}"
        [miniatures.one]
        name = "{name}"
        count = {count}
        {keys}
        {numbered}"""


def scenario_text(title=NAME, content="own", rounds=1, modules=()):
    return f"""
        title = "{title}"
        description = "{title}"
        map = "{content}"
        rounds = {rounds}
        modules = {list(modules)}
        red = {{ warband = "{content}" }}
        blue = {{ warband = "{content}" }}
        """


def campaign_text(title=NAME, content="own"):
    encounter = f'{{ title = "{title}", story = "{title}", map = "{content}", rounds = 1 }}'
    return f"""
        title = "{title}"
        red = "{content}"
        blue = "{content}"
        encounters = [{encounter}, {encounter}]
        """


LESSON = f"""
    title = "{NAME}"
    summary = "{NAME}"
    chapter = "{NAME}"
    miniatures.a = {{ name = "{NAME}", side = "red", at = [10, 10] }}
    miniatures.b = {{ side = "blue", at = [16, 10] }}
    steps = [{{ say = "{NAME}", ask = "{NAME}", play = ["a move 10,14"] }}, {{ say = "Done." }}]
    """


def write_sound(home):
    """One file of each kind, named `own`. Returns their paths by kind."""
    texts = {
        ContentKind.MAP: map_text(),
        ContentKind.WARBAND: warband_text(),
        ContentKind.SCENARIO: scenario_text(),
        ContentKind.CAMPAIGN: campaign_text(),
        ContentKind.LESSON: LESSON,
    }
    return {k: write(home / k.folder / f"own{k.suffix}", text) for k, text in texts.items()}


def write_broken(home, breakage):
    """One file of each kind that the game reads, all broken in one way. Returns their paths."""
    names = [*(f"{kind.folder}/x{kind.suffix}" for kind in ContentKind), *SAVES]
    for name in names:
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        BREAKAGES[breakage](home / name)
    return [home / name for name in names]
