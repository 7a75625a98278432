import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, TextRun, palette
from game.ui.kit.input import Input
from game.ui.kit.vector import chamfered, icon_picture, rasterise, shape, stretched, svg_files
from tests.ui.kit.gallery import Gallery


def blank(size=(400, 300), scale=1, flags=0):
    ui = kit.Ui()
    ui.begin(pygame.Surface(size, flags), scale, Input())
    return ui


def inked(ui):
    """The rectangle round all that was drawn on a transparent canvas."""
    return ui.surface.get_bounding_rect(min_alpha=32)


@given(st.text(st.characters(), max_size=80))
@example("\0")
@example("\u200b")
@example("\udc80 \U0001f3b2")
@example("W" * 20_000)
@example("000000@@IIPP00")
def test_any_text_can_be_drawn_and_stays_in_its_width(text):
    ui, box = blank(), Box(0, 0, 120, 30)
    for style in (kit.BODY, kit.HEADING):
        assert ui.text(text, box, style).w <= box.w + 1
        assert kit.paragraph(ui, [text, TextRun(text, bold=True)], box, style, max_lines=2) <= 44


@pytest.mark.parametrize("scale", [0.8, 1, 2.4])
def test_wrapped_text_fills_the_height_it_reports_and_no_more(scale):
    ui = blank((800, 800), scale, pygame.SRCALPHA)
    prose = ["The Scout may not end ", TextRun("closer", bold=True), " than it began.\n", "x" * 60]
    height = kit.paragraph(ui, prose, Box(0, 0, 150, 0))
    assert height == kit.paragraph_height(ui, prose, 150)
    assert 120 < inked(ui).right / scale <= 151
    assert height - kit.BODY.line_height < inked(ui).bottom / scale <= height


@pytest.mark.parametrize("folder", ["/home/ann/", "C:\\Users\\"])
def test_a_path_wider_than_the_line_breaks_before_the_name_of_its_file(folder):
    ui, name = blank(), "Rain-on-the-marsh.jsonl"
    width = ui.measure(folder + name) - 10
    assert kit.paragraph_width(ui, folder + name, width) == ui.measure(name)


def test_text_is_never_markup():
    ui = blank()
    assert kit.paragraph_width(ui, "<b>a</b>", 300) == ui.measure("<b>a</b>") > ui.measure("<b>a")


def test_text_that_does_not_fit_is_cut_short_and_says_so():
    ui = blank(flags=pygame.SRCALPHA)
    ui.text("A very long name indeed", Box(0, 0, 80, 30))
    assert 60 < inked(ui).right <= 81
    assert ui.written[0].cut_short


def test_smooth_edges_stay_translucent_on_a_transparent_surface():
    for flags in (0, pygame.SRCALPHA):
        ui = blank(flags=flags)
        ui.rect(Box(0, 0, 100, 100), "#FFFFFF80")
    assert ui.surface.get_at((50, 50)).a == pytest.approx(128, abs=2)


def test_every_icon_has_a_picture_of_its_own():
    pictures = [icon_picture(name, 24, palette.WHITE) for name in svg_files("icons")]
    assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == len(pictures) > 0
    assert all(each.size == (24, 24) and each.get_bounding_rect().w > 8 for each in pictures)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_its_face_in_pips(face):
    ui = blank()
    ui.fill(ui.box, palette.WHITE)
    kit.die(ui, (100, 100), face, "blue", size=100)
    pips = pygame.mask.from_threshold(ui.surface, palette.INK, (4, 4, 4))
    assert len(pips.connected_components()) == face


@pytest.mark.parametrize("sides", [6, 10])
def test_the_looks_of_a_die_differ_in_outline_and_not_only_in_colour(sides):
    outlines = set()
    for look in ("plain", "success", "failed", "cancelled"):
        ui = blank(flags=pygame.SRCALPHA)
        kit.die(ui, (100, 100), 4, "red", size=100, sides=sides, look=look)
        outlines.add(tuple(pygame.mask.from_surface(ui.surface).outline()))
    assert len(outlines) == 4


@pytest.mark.parametrize("width", [20, 33, 300])
def test_a_stretched_shape_looks_like_one_painted_whole(width):
    def shapes(w, h):
        return shape(chamfered(w, h, 8, 1), ("#212B38", "#92161D"), palette.GOLD, 2)

    size = width, 60
    pictures = stretched(shapes, size, 1, 16), rasterise(shapes(*size), size, size)
    quick, whole = (pygame.image.tobytes(each.premul_alpha(), "RGBA") for each in pictures)
    assert max(abs(a - b) for a, b in zip(quick, whole, strict=True)) <= 2


def test_the_cache_drops_the_least_recently_used_picture():
    painted = []

    @kit.cached_pictures(megabytes=2.5)
    def paint(name):
        painted.append(name)
        return pygame.Surface((512, 512))

    for name in "abacab":
        paint(name)
    assert painted == list("abcb")


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_the_gallery_fits(size):
    app = App()
    gallery = Gallery(app)
    app.render(pygame.Surface(size), gallery)
    assert gallery.ui.written
    assert not [each.text for each in gallery.ui.written if each.cut_short]


@pytest.mark.parametrize("name", ["Raider 1", "Raider 12.", "rat 2’s", "Zoë 3,"])
def test_a_names_number_stays_on_its_line(name):
    ui, text = blank(), f"so {name}"
    assert kit.paragraph_width(ui, text, ui.measure(text) - 2) == ui.measure(name)
    assert kit.unbroken_words(f"{text} moves 4″") == ["so", name, "moves", "4″"]


def test_a_numbered_name_wider_than_the_line_breaks_at_its_space():
    ui = blank()
    assert kit.paragraph_width(ui, "Raider 12", ui.measure("Raider 1") + 1) == ui.measure("Raider ")
