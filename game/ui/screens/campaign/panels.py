"""The middle of the camp: an encounter's briefing, its verdict, and the campaign's end."""

from game.play.campaign import Campaign
from game.play.narration.rounds import verdict
from game.rules.campaign.fatigue import hardship_of
from game.rules.ids import Rule
from game.rules.missions import mission_of
from game.rules.sides import Side
from game.rules.state import State, Status
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, TextRun, Ui, palette
from game.ui.navigation import ToReplay
from game.ui.screens.campaign.route import hardship_words, outcome_words
from game.ui.screens.menus.faces import banner, bust, ground
from game.ui.screens.menus.maps import draw_map
from game.ui.screens.result.figures import draw_tally

STORY = kit.Style(16, palette.PARCHMENT_TEXT, italic=True)


def onward_button(ui: Ui, box: Box, label: str, icon: str) -> bool:
    """The one button that takes the campaign on."""
    style = kit.STAT.sized(21)
    return kit.button(
        ui, box, label, id=f"onward/{icon}", icon=icon, look="primary", style=style, autofocus=True
    )


def draw_briefing(ui: Ui, box: Box, campaign: Campaign) -> bool:
    """The table and the story. Says whether to go there."""
    encounter, start = campaign.saved.encounter, campaign.start
    onward, rest = box.cut_bottom(56, 12)
    note, rest = rest.cut_bottom(42, 10)
    mission, (aim, rest) = mission_of(start), rest.cut_bottom(44, 8)
    way_to_win = [TextRun(f"{mission.title}. ", colour=palette.GOLD), TextRun(mission.summary)]
    kit.paragraph(ui, way_to_win, aim, kit.LABEL.sized(14), "centre", max_lines=2)
    if encounter.story:
        height = kit.paragraph_height(ui, encounter.story, rest.w - 40, STORY)
        sheet, rest = rest.cut_bottom(height + 32, 14)
        kit.parchment(ui, sheet)
        kit.paragraph(ui, encounter.story, sheet.inset(20, 16), STORY, "centre")
    draw_map(ui, rest, encounter.map, start.layout)
    absent = [campaign.saved.name_of(side) for side in Side if not start.standing(side)]
    if absent:
        words = TextRun(f"{' and '.join(absent)} can field nobody.  ", colour=palette.WARNING)
        rule, label = Rule.CAMPAIGN_CARRY, "Forfeit the encounter"
    else:
        words = TextRun(_terms(start))
        rule = Rule.CAMPAIGN_SCORE
        label = "Begin the encounter" if campaign.match is None else "Back to the table"
    kit.paragraph(ui, [words, kit.rule_link(rule)], note, kit.SMALL, "centre")
    return onward_button(ui, onward, label, "sword")


def _terms(start: State) -> str:
    """Whether the encounter must be fought, and any help for the side that is behind."""
    terms = "This encounter cannot be avoided. "
    if start.avoidable:
        terms = "Fight for the points, or Avoid the encounter and spare the warband. "
    for side in Side:
        if start.souls[side]:
            terms += f"{side.label} is behind, and starts with {start.souls[side]} Soul dice. "
    return f"{terms} "


def draw_verdict(ui: Ui, box: Box, campaign: Campaign, state: State) -> Box:
    """How the encounter came out, and what it cost. Returns the room that is left."""
    outcome = state.outcome
    assert outcome is not None
    title, rest = box.cut_top(40)
    ui.text(outcome_words(outcome, campaign.saved), title, kit.NAME.sized(24), "centre")
    lines = [verdict(outcome, state)]
    if state.hardship is not None:
        cost = hardship_words(hardship_of(state))
        lines.append(f"{cost}." if outcome.fought else f"With no battle: {cost.lower()}.")
    height = kit.paragraph(ui, "\n".join(lines), rest, kit.BODY.sized(15), "centre")
    return rest.cut_top(height, 16)[1]


def draw_ending(ui: Ui, box: Box, app: App, campaign: Campaign) -> bool:
    """The winner, and the way to each encounter's replay. Says whether to leave."""
    saved, winner = campaign.saved, campaign.score.leader
    leave, rest = box.cut_bottom(56, 12)
    replays, rest = rest.cut_bottom(40, 14)
    pennant, rest = rest.cut_top(56, 10)
    banner(ui, pennant, winner, "Honours even" if winner is None else "Victory")
    tally, rest = rest.cut_bottom(60)
    words, picture = rest.cut_bottom(70, 14)
    sides = list(Side) if winner is None else [winner]
    for side, cell in zip(sides, picture.columns(len(sides), 10), strict=True):
        own = [m for m in saved.miniatures.values() if m.side is side]
        ground(ui, cell, side, 8)
        for foremost in sorted(own, key=lambda m: m.status is Status.DEAD)[:1]:
            bust(ui, cell.inset(1).cut_top(8)[1], foremost.profile, side)
    said = (
        "The campaign is drawn" if winner is None else f"{saved.name_of(winner)} wins the campaign"
    )
    kit.paragraph(ui, said, words, kit.NAME.sized(24), "centre", max_lines=2)
    draw_tally(ui, tally, campaign.score)
    count = len(saved.encounters)
    for index, cell in enumerate(replays.columns(count, 6)):
        label = f"Replay {index + 1}" if count <= 4 else str(index + 1)
        path, tip = campaign.recording_of(index), saved.encounters[index].title
        if (
            kit.button(
                ui, cell, label, id=f"replay/{index}", icon="replay" if count <= 4 else "", tip=tip
            )
            and path is not None
        ):
            app.go(ToReplay(path))
    return onward_button(ui, leave, "Leave the table", "home")
