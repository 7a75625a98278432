"""The screen that sets a campaign up."""

from functools import partial
from pathlib import Path

from game.content.campaign import CampaignDefinition, load_encounters, read_campaign
from game.content.finder import ContentKind
from game.content.problems import BadFile
from game.content.scenario_loading import LoadedScenario
from game.play.campaign import Campaign
from game.play.catalogue import Catalogue
from game.play.headers import art_of, content_finder
from game.play.setup import last_setup
from game.rules.campaign.carry import stakes_of
from game.rules.missions import mission_of
from game.rules.sides import Side
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.screens.campaign.camp import CampScreen
from game.ui.screens.campaign.route import hardship_words
from game.ui.screens.menus.maps import draw_backdrop, thumbnail
from game.ui.screens.menus.problems import draw_problems
from game.ui.screens.menus.sides import SidePanels, draw_start, draw_typed_dice

GAP = 16
HOW_IT_GOES = (
    "Withdrawal and Fight or Flight are both on. Harm carries over, survivors learn from their "
    "deeds, and recruits replace the dead. The higher score after the last encounter wins.  "
)


class NewCampaignScreen(Screen):
    """The campaign, the warbands and the players."""

    smallest = (1440, 810)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.finder = content_finder()
        read = partial(read_campaign, finder=self.finder)
        self.campaigns = Catalogue(self.finder, ContentKind.CAMPAIGN, read)
        self.sides = SidePanels(self.finder, app.settings)
        self.setup = last_setup().with_scenario(self.campaigns.names[0])
        self._load_encounters()

    def take(self, kind: ContentKind, path: Path) -> None:
        """Choose a campaign or a warband by its file. A warband goes to Red."""
        name = self.finder.name_of(kind, path)
        if kind is ContentKind.CAMPAIGN:
            self.setup = self.setup.with_scenario(self.campaigns.include(name))
        else:
            self.setup = self.setup.changing(Side.RED, warband=name)
        self._load_encounters()

    def draw(self, ui: Ui) -> None:
        body, back = kit.page(ui, "New campaign", "Linked encounters, with the same two warbands")
        first = None if isinstance(self.scenarios, BadFile) else self.scenarios[0]
        if first is not None:
            draw_backdrop(ui, body.inset(-32, -24), self.arts[0], first.state.layout)
        footer, body = body.centred(min(body.w, 1700), min(body.h, 860)).cut_bottom(104, GAP)
        red, body = body.cut_left(body.w * 0.27, GAP)
        blue, middle = body.cut_right(red.w, GAP)
        setup, definition = self.setup, self.campaigns.get(self.setup.scenario)
        for side, box in zip(Side, (red, blue), strict=True):
            usual = None if definition is None else definition.warband(side)
            setup = self.sides.draw(ui, box, side, setup, usual, first.state if first else None)
        name = self._draw_campaign(ui, middle, definition)
        begin, options = footer.cut_right(blue.w, GAP)
        kit.panel(ui, options)
        dice, about = options.inset(22, 16).cut_right(300, 32)
        prose = [TextRun(HOW_IT_GOES), kit.rule_link("campaign.score")]
        kit.paragraph(ui, prose, about.moved(0, 6), kit.BODY.sized(15))
        setup = draw_typed_dice(ui, dice, setup)
        setup = setup if name == setup.scenario else setup.with_scenario(name)
        before, self.setup = self.setup, setup
        if setup.content != before.content:
            self._load_encounters()
        elif draw_start(ui, begin, "Begin the campaign", "tent", playable=first is not None):
            self._begin(definition)
        elif back:
            self.back()

    def _load_encounters(self) -> None:
        self.campaigns.forget()
        self.sides.warbands.forget()
        definition = self.campaigns.content(self.setup.scenario)
        warbands = {side: self.setup.side_setup(side).warband for side in Side}
        self.scenarios: list[LoadedScenario] | BadFile
        try:
            if isinstance(definition, BadFile):
                raise definition
            self.scenarios = load_encounters(definition, self.finder, warbands)
            self.arts = [art_of(loaded.map) for loaded in self.scenarios]
        except BadFile as bad:
            self.scenarios = bad

    def _begin(self, definition: CampaignDefinition | None) -> None:
        assert definition is not None and not isinstance(self.scenarios, BadFile)
        self.app.change_settings(self.sides.named(self.app.settings))
        seats = self.setup.seats(self.app.settings)
        campaign = Campaign.begin(definition.title, self.scenarios, seats, self.setup.typed_dice)
        self.app.replace(CampScreen(self.app, campaign))

    def _draw_campaign(self, ui: Ui, box: Box, definition: CampaignDefinition | None) -> str:
        kit.panel(ui, box)
        choice, rest = box.inset(20).cut_top(44, 10)
        name = self.setup.scenario
        title = Path(name).name if definition is None else definition.title
        if len(self.campaigns.names) > 1:
            captions = dict.fromkeys(self.campaigns.names, "") | {name: title}
            name = kit.stepper(ui, choice, "Campaign", captions, name, id="campaign", wrap=True)
        else:
            ui.text(title, choice, kit.NAME, "centre")
        if isinstance(self.scenarios, BadFile):
            draw_problems(ui, rest, self.scenarios)
        elif definition is not None:
            about = definition.description
            height = kit.paragraph(ui, about, rest, kit.BODY.sized(15), "centre", max_lines=3)
            self._draw_stops(ui, rest.cut_top(height, 16)[1], self.scenarios)
        return name

    def _draw_stops(self, ui: Ui, box: Box, scenarios: list[LoadedScenario]) -> None:
        pitch = min(200, max(130, box.h // len(scenarios)))
        with kit.scroll_area(
            ui, box, "Encounters", pitch * len(scenarios), id="encounters"
        ) as content:
            content = content if content.h > box.h else content._replace(w=box.w)
            for index, (loaded, art) in enumerate(zip(scenarios, self.arts, strict=True)):
                row = Box(content.x, content.y + index * pitch, content.w, pitch - 10)
                if not ui.shows(row):
                    continue
                kit.parchment(ui, row)
                picture, words = row.inset(12).cut_left(row.h - 24, 18)
                ui.picture(thumbnail(art, loaded.state.layout), picture, cover=True)
                ui.rect(picture, None, palette.PARCHMENT_TEXT, 1.5, 1)
                title, words = words.cut_top(30, 2)
                cost, story = words.cut_bottom(22)
                ink = palette.PARCHMENT_TEXT
                ui.text(f"{index + 1}. {loaded.scenario.title}", title, kit.STAT.tinted(ink))
                style = kit.Style(15, ink, italic=True)
                lines = int(story.h // style.line_height)
                kit.paragraph(ui, loaded.scenario.description, story, style, max_lines=lines)
                facts = mission_of(loaded.state).title
                if loaded.state.hardship is not None:
                    facts = f"{facts} · {hardship_words(loaded.state.hardship)}"
                if (stakes := stakes_of(loaded.state)) > 1:
                    facts = f"{facts} · Scores ×{stakes}"
                ui.text(facts, cost, kit.LABEL.sized(14).tinted(palette.PARCHMENT_MUTED))
