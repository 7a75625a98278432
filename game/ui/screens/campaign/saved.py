"""The list of the player's campaigns."""

from pathlib import Path

from game.content.problems import BadFile
from game.play.saved_campaign import SavedCampaign, read_saved
from game.play.unfinished import saved_campaigns
from game.recording.locks import in_use
from game.rules.sides import Side
from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, Ui, palette
from game.ui.navigation import ToUnfinished
from game.ui.screens.campaign.fates import saved_fates
from game.ui.screens.campaign.new import NewCampaignScreen
from game.ui.screens.campaign.roster import draw_roster
from game.ui.screens.campaign.route import draw_route
from game.ui.screens.deleting import ask_to_delete
from game.ui.screens.menus.maps import draw_backdrop
from game.ui.screens.menus.problems import draw_problems

GAP = 16


def open_campaigns(app: App) -> None:
    """The player's campaigns or, if there are none, a new one."""
    app.push(SavedCampaignsScreen(app) if saved_campaigns() else NewCampaignScreen(app))


class SavedCampaignsScreen(Screen):
    """Each campaign as it stood when its present encounter began."""

    smallest = (1440, 810)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.paths: list[Path] = []
        self.row: int | None = None

    def shown(self) -> None:
        chosen = None if self.row is None else self.paths[self.row]
        self.paths = saved_campaigns()
        self.saved = [_read(path) for path in self.paths]
        self.held = [in_use(path) for path in self.paths]
        first = 0 if self.paths else None
        self.row = self.paths.index(chosen) if chosen in self.paths else first

    def draw(self, ui: Ui) -> None:
        body, back = kit.page(ui, "Campaigns", "Each as its present encounter began")
        chosen = None if self.row is None else self.saved[self.row]
        if isinstance(chosen, SavedCampaign):
            encounter = chosen.encounter
            draw_backdrop(ui, body.inset(-32, -24), encounter.map, encounter.table.layout)
        route, body = body.centred(min(body.w, 1700), min(body.h, 900)).cut_top(104, GAP)
        left, middle, right = body.columns(3, GAP)
        if isinstance(chosen, SavedCampaign):
            draw_route(ui, route, chosen, chosen.outcomes)
            fates = saved_fates(chosen)
            for side, box in zip(Side, (middle, right), strict=True):
                draw_roster(ui, box, side, chosen, chosen.warbands, chosen.score[side], fates, {})
        elif chosen is not None:
            kit.panel(ui, middle)
            draw_problems(ui, middle.inset(20), chosen)
        self._draw_list(ui, left)
        if back:
            self.back()

    def _draw_list(self, ui: Ui, box: Box) -> None:
        kit.panel(ui, box)
        onward, rest = box.inset(20).cut_bottom(56, 10)
        buttons, rest = rest.cut_bottom(42, 12)
        delete, new = buttons.cut_right(140, 10)
        names = [path.name for path in self.paths]
        self.row, opened = kit.list_box(
            ui,
            rest,
            "Campaigns",
            names,
            self.row,
            id="campaigns",
            row_height=76,
            draw_row=self._draw_row,
        )
        if kit.button(ui, new, "New campaign", id="new_campaign", icon="plus", key="n"):
            self.app.push(NewCampaignScreen(self.app))
        elif self.row is not None:
            path, saved = self.paths[self.row], self.saved[self.row]
            held = "It is open in another window." if self.held[self.row] else ""
            label = "Look back" if isinstance(saved, SavedCampaign) and saved.over else "Continue"
            style = kit.STAT.sized(21)
            opened |= kit.button(
                ui,
                onward,
                label,
                id="continue",
                icon="play",
                look="primary",
                style=style,
                disabled=held,
                autofocus=True,
            )
            if kit.button(ui, delete, "Delete", id="delete", icon="trash", disabled=held):
                words = (
                    "The campaign cannot be brought back. The recordings of its encounters stay."
                )
                ask_to_delete(self.app, path, "campaign", words, self.shown)
            elif opened:
                self.app.go(ToUnfinished(path))

    def _draw_row(self, index: int, box: Box) -> None:
        ui, saved = self.ui, self.saved[index]
        title, players, progress = box.inset(12, 7).rows(3)
        if isinstance(saved, BadFile):
            ui.text(self.paths[index].name, title, kit.LABEL)
            ui.text("Its file has problems.", players, kit.SMALL.tinted(palette.WARNING))
            return
        date, title = title.cut_right(130)
        ui.text(saved.title, title, kit.LABEL)
        ui.text(f"{saved.created:%Y-%m-%d %H:%M}", date, kit.SMALL, "right")
        ui.text(" against ".join(map(saved.name_of, Side)), players, kit.BODY.sized(14))
        stage = f"Encounter {saved.index + 1} of {len(saved.encounters)}"
        score = f"{saved.score.red} to {saved.score.blue}"
        ui.text(f"{'Finished' if saved.over else stage} · {score}", progress, kit.SMALL)


def _read(path: Path) -> SavedCampaign | BadFile:
    try:
        return read_saved(path)
    except BadFile as bad:
        return bad
