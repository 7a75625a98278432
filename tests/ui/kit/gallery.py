"""One of everything in the kit. To look at it: `python -m tests.ui.kit.gallery`."""

from game.ui import kit
from game.ui.app import App, Screen
from game.ui.kit import Box, TextRun, palette
from game.ui.kit.vector import svg_files
from game.ui.router import open_screen

LOOKS = ("plain", "success", "bonus", "failed", "cancelled")


class Gallery(Screen):
    smallest = (1600, 900)
    on, pace, count, level, name, row = True, 1, 3, 0.4, "Zoë", 1

    def draw(self, ui):
        body, back = kit.page(ui, "Gallery", "One of everything")
        if back:
            self.back()
        icons, body = body.cut_bottom(96, 16)
        widgets, tokens, words = body.columns(3, 24)
        self.draw_widgets(ui, widgets)
        self.draw_tokens(ui, tokens)
        self.draw_words(ui, words)
        cells = [cell for row in icons.rows(2) for cell in row.columns(40)]
        for name, cell in zip(sorted(svg_files("icons")), cells, strict=False):
            ui.region(name, cell, id=name, tip=name, focusable=False)
            ui.icon(name, cell.centre, 28)

    def draw_widgets(self, ui, box):
        kit.panel(ui, box)
        top, listing = box.inset(24).cut_top(430, 14)
        rows = top.rows(8, 14)
        plain, primary = rows[0].columns(2, 12)
        kit.button(
            ui, plain, "Undo", id="undo", icon="undo", key="ctrl+z", tip="Take back the last move"
        )
        kit.button(ui, primary, "Charge", id="charge", icon="charge", key="c", look="primary")
        disabled, quiet = rows[1].columns(2, 12)
        kit.button(
            ui, disabled, "Shoot", id="shoot", icon="shoot", key="s", disabled="Nobody is in range."
        )
        kit.button(ui, quiet, "Rules", id="rules", key="?", look="quiet")
        for icon, cell in zip(("play", "step", "eye"), rows[2].columns(9, 8), strict=False):
            kit.icon_button(
                ui, cell, icon.capitalize(), icon, id=icon.capitalize(), selected=icon == "eye"
            )
        self.on = kit.toggle(
            ui, rows[3], "Spend a Soul die", self.on, id="spend_a_soul_die", key="d"
        )
        self.pace = kit.segmented(
            ui, rows[4], "Pace", {0: "Slow", 1: "Even", 2: "Fast"}, self.pace, id="pace"
        )
        self.count = kit.number_stepper(ui, rows[5], "Rounds", self.count, 1, 6, id="rounds")
        self.level = kit.slider(ui, rows[6], "Level", self.level, id="level")
        self.name = kit.text_entry(ui, rows[7], "Name", self.name, id="name")
        self.row = kit.list_box(
            ui, listing, "Games", [f"Game {n}" for n in range(30)], self.row, id="games"
        ).row

    def draw_tokens(self, ui, box):
        option, rest = box.cut_top(222, 20)
        kit.card(ui, option, "Flee", id="flee", key="f", accent=palette.BLUE.main)
        x, y = option.x + 26, option.y
        kit.badge(ui, "flee", (x + 29, y + 52), 30, palette.BLUE.main)
        kit.key_cap(ui, "f", (ui.text("Flee", (x + 74, y + 52), kit.TITLE).right + 16, y + 52), 34)
        link = Box(x, y + 41, option.w - 52, 0)
        kit.paragraph(ui, [kit.rule_link("flee.roll")], link, align="right")
        ui.text("Roll two dice and run that many inches.", (x, y + 104))
        ui.text("The Raider can still chase for 7″.", (x, y + 127), kit.BODY.tinted(palette.MUTED))
        kit.panel(ui, rest, palette.RED.main)
        rows = rest.inset(24).rows(6)
        for face, cell in enumerate(rows[0].columns(6), 1):
            kit.die(ui, cell.centre, face, "red", angle=face * 6 - 18)
        for look, six, ten in zip(LOOKS, rows[1].columns(5), rows[2].columns(5), strict=True):
            kit.die(ui, six.centre, 6 if look == "bonus" else 4, "blue", look=look)
            kit.die(ui, ten.centre, 10, sides=10, look=look)
        x, y = rows[3].x, rows[3].cy
        kit.emblem(ui, "red", (x + 14, y), 28, disc=True)
        kit.emblem(ui, "blue", (x + 50, y), 28, disc=True)
        kit.soul_dice(ui, (x + 80, y), "red", 2, slots=3)
        kit.soul_dice(ui, (x + 176, y), "blue", 7)
        kit.wound_pips(ui, (x + 260, y), 2, 4)
        warning = palette.WARNING
        kit.pill(ui, "can redirect", (x + 76, rows[4].cy), warning, edge=warning, icon="warning")
        kit.pill(ui, "SAFE", (x + 220, rows[4].cy), palette.INK, fill=palette.SAFE)
        kit.key_hints(ui, [("Click", "Place"), ("left", "Nudge"), ("enter", "Go")], (x, rows[5].cy))

    def draw_words(self, ui, box):
        sheet, log = box.cut_top(222, 20)
        kit.parchment(ui, sheet)
        title, words = sheet.inset(22).cut_top(20, 8)
        kit.heading(ui, "Skill", title, palette.PARCHMENT_MUTED)
        skill = [
            TextRun("Light-footed\n", bold=True, size=18),
            "Crosses marsh at <b>full</b> speed.",
        ]
        kit.paragraph(ui, skill, words, kit.BODY.tinted(palette.PARCHMENT_TEXT))
        title, log = log.cut_top(20, 8)
        kit.heading(ui, "Battle log", title)
        line = [
            TextRun("Red’s Raider", bold=True, colour=palette.RED.light),
            " declares a charge on Blue’s Scout, rolls 4 and may charge 10 + 4 = 14″.  ",
            kit.rule_link("charge.declare"),
        ]
        pitch = kit.paragraph_height(ui, line, log.w - kit.GUTTER) + 10
        with kit.scroll_area(ui, log, "Log", 20 * pitch, id="log", follow=True) as content:
            for row in content.rows(20):
                kit.paragraph(ui, line, row)


if __name__ == "__main__":
    app = App.open(open_screen)
    app.run(Gallery(app))
