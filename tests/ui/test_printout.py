"""`export WARBAND OUT.pdf`, judged by the text and pictures that a PDF reader finds."""

import pytest
from PIL import Image
from pypdf import PdfReader

from game.content.finder import ContentFinder, ContentKind
from game.content.pricing.prices import profile_price, warband_price
from game.content.rules_summary import rules_summary
from game.content.warband import read_warband
from game.play.narration.terms import describe_skill
from game.ui.printout import CannotExport, export_cards

NAME = "<b>Zoë</b> ../x"
SKILL = """
[[miniatures.zoe.skills]]
name = "Trick {}"
when = "charged"
if = [{{ is = "defensive" }}]
per_round = 1
lasts = "turn"
effects = [{{ effect = "rally" }}]
"""


def pages_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def warband_file(folder, keys=""):
    path = folder / "band.toml"
    path.write_text(f'name = "{NAME}"\n[miniatures.zoe]\nname = "{NAME}"\n{keys}', "utf-8")
    return path


@pytest.mark.parametrize(
    ("options", "size"), [([], (595, 842)), (["--paper", "Letter"], (612, 792))]
)
def test_a_warband_has_a_roster_cards_and_one_page_of_rules(command, tmp_path, options, size):
    out = tmp_path / "cards.PDF"
    assert command("export", "wardens", out, *options)[0] == 0
    warband = read_warband(ContentFinder().find(ContentKind.WARBAND, "wardens"))
    roster, *sheets, summary = pages_of(out)
    assert f"{warband_price(warband)} points" in roster
    for profile in warband.profiles.values():
        assert profile.name in roster
        for words in (f"{profile_price(profile)} points", *map(describe_skill, profile.skills)):
            assert words in " ".join(sheets)
    assert all(point.lead in summary for topic in rules_summary().topics for point in topic.points)
    for page in PdfReader(out).pages:
        assert tuple(page.mediabox)[2:] == pytest.approx(size, abs=1)
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


def test_a_players_words_stay_text(tmp_path):
    keys = f'role = "<i>"\nkeywords = ["&amp;"]\n{SKILL.format("<br/>")}text = "<img src=x/>"'
    export_cards(read_warband(warband_file(tmp_path, keys)), out := tmp_path / "a.pdf")
    roster, sheet, _ = pages_of(out)
    assert roster.count(NAME) == 3  # The title, its row, and under Fight or Flight.
    assert sheet.count(NAME) == 2
    assert all(words in sheet for words in ("<i>", "&amp;", "Trick <br/>", "<img src=x/>"))
    assert PdfReader(out).metadata.title == NAME


def test_a_long_card_goes_on_to_others_and_loses_nothing(tmp_path):
    keys = "count = 6\nwounds = 99\n" + "".join(SKILL.format(letter) for letter in "ABCDEFGHIJKL")
    warband = read_warband(warband_file(tmp_path, keys))
    export_cards(warband, out := tmp_path / "a.pdf")
    sheet = pages_of(out)[1]
    assert "continued" in sheet
    for skill in warband.profiles["zoe"].skills:
        assert f"{skill.name} {describe_skill(skill)}" in sheet
    drawn = [operator for _, operator in PdfReader(out).pages[1].get_contents().operations]
    assert drawn.count(b"re") == 6 * 99


def test_a_card_shows_the_players_own_picture(tmp_path):
    Image.new("RGB", (9, 9), (1, 200, 3)).save(tmp_path / "zoe.png")
    warband = read_warband(warband_file(tmp_path, 'picture = "zoe.png"'))
    export_cards(warband, out := tmp_path / "a.pdf")
    (portrait,) = PdfReader(out).pages[1].images
    assert portrait.image.getpixel((50, 50)) == (1, 200, 3)


def test_a_failed_export_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    warband, out = read_warband(warband_file(tmp_path)), tmp_path / "out" / "a.pdf"
    out.parent.mkdir()
    out.write_text("old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(CannotExport, match="No space left"):
        export_cards(warband, out)
    assert [file.read_text() for file in out.parent.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("source", "out", "options", "said"),
    [
        ("wardns", "a.pdf", [], 'Did you mean "wardens"?'),
        ("game.jsonl", "a.pdf", [], "only a warband"),
        ("wardens", "a.pdf", ["--width", "400"], "no option but --paper"),
        ("flee", "a.png", ["--paper", "a4"], "must end in .pdf"),
        ("wardens", "a.png", [], "must end in .pdf"),
    ],
)
def test_a_mistaken_command_is_explained(command, tmp_path, source, out, options, said):
    code, _, errors = command("export", source, tmp_path / out, *options)
    assert code != 0
    assert said in errors
    assert not (tmp_path / out).exists()
