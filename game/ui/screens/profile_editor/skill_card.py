"""A skill's card, as the editor and the library show it."""

from game.play.profile_editor.skill_draft import SkillDraft
from game.play.profile_editor.wording import price_words, use_and_cost
from game.rules.parts.when import Use
from game.ui import kit
from game.ui.kit import Box, TextRun, Ui, palette

ICONS = {Use.PASSIVE: "star", Use.ACTION: "skill", Use.REACTION: "dodge", Use.TRIGGERED: "wait"}
_INK = kit.BODY.sized(17).tinted(palette.PARCHMENT_TEXT)


def draw_skill_card(ui: Ui, box: Box, draft: SkillDraft) -> None:
    """Its name, its use, cost and price, the text that its parts write, and its flavour."""
    kit.parchment(ui, box)
    top, body = box.inset(20, 18).cut_top(52, 20)
    disc, titles = top.cut_left(44, 12)
    ui.circle(disc.centre, 22, palette.INK, palette.GOLD, 2)
    ui.icon(ICONS[draft["use"]], disc.centre, 24, palette.GOLD)
    name, kind = titles.cut_top(30)
    ui.text(draft["name"], name, kit.STAT.tinted(palette.PARCHMENT_TEXT))
    ui.text(use_and_cost(draft), kind, kit.SMALL.tinted(palette.PARCHMENT_MUTED))
    ui.fill(Box(top.x, top.bottom + 8, top.w, 1), palette.fade(palette.PARCHMENT_MUTED, 0.5))
    foot, body = body.cut_bottom(30, 8)
    if price := price_words(draft):
        whose = " for the warband" if draft["warband"] else ""
        kit.pill(ui, price + whose, (foot.right, foot.cy), palette.GOLD, align="right")
    prose: list[str | TextRun] = [draft.card_text]
    if draft.skill is None or not draft["effects"]:
        waiting = " …" if draft.card_text else "Its card is written here, from its parts."
        prose.append(TextRun(waiting, italic=True, colour=palette.PARCHMENT_MUTED))
    if draft["text"]:
        flavour = f"\n\n{draft['text']}"
        prose.append(TextRun(flavour, italic=True, colour=palette.PARCHMENT_MUTED, size=15))
    body = body._replace(w=body.w + 10)
    height = kit.paragraph_height(ui, prose, body.w - kit.GUTTER, _INK)
    with kit.scroll_area(ui, body, "Card", height, id="card") as content:
        kit.paragraph(ui, prose, content, _INK)
