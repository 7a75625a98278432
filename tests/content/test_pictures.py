"""A miniature's own picture: reading it, refusing it, and finding it by fingerprint."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from game.content.finder import ContentFinder
from game.content.limits import MAX_IMAGE_BYTES
from game.content.pictures import LONGEST_SIDE, read_picture
from game.content.problems import BadFile
from game.content.warband import load_warband, read_sheet, read_warband
from game.play.builder.pictures import add_picture, carry_pictures
from game.play.checking import check

RED = 255, 0, 0, 255


def opened(path):
    return Image.open(BytesIO(read_picture(path).png))


def warband_with(folder, picture):
    path = folder / "band.toml"
    path.write_text(f"name = 'Band'\n[miniatures.zoe]\npicture = '{picture}'\n", encoding="utf-8")
    return path


def encoded(kind):
    Image.effect_noise((64, 64), 50).convert("RGB").save(data := BytesIO(), kind)
    return data.getvalue()


def png_that_claims(width, height):
    data = encoded("PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("name", "mode", "paint", "seen"),
    [
        ("a.JPG", "RGB", (255, 0, 0), RED),
        ("a.jpg", "CMYK", (0, 255, 255, 0), RED),
        ("a.png", "I;16", 0x8080, (128, 128, 128, 255)),
        ("a.png", "LA", (90, 128), (90, 90, 90, 128)),
        ("a.png", "P", (255, 0, 0), RED),
        ("a.webp", "RGBA", (255, 0, 0, 128), (255, 0, 0, 128)),
    ],
)
def test_every_kind_of_picture_keeps_its_colour(tmp_path, name, mode, paint, seen):
    Image.new(mode, (16, 16), paint).save(tmp_path / name)
    assert opened(tmp_path / name).getpixel((8, 8)) == pytest.approx(seen, abs=4)


def test_a_phone_photo_is_made_small_and_upright_and_loses_its_notes(tmp_path):
    photo, notes = Image.new("RGB", (2000, 1000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 1000, 1000))
    notes[0x0112], notes[0x010F] = 6, "Maker"
    photo.save(tmp_path / "a.jpg", exif=notes)
    picture = opened(tmp_path / "a.jpg")
    assert picture.size == (LONGEST_SIDE // 2, LONGEST_SIDE)
    assert picture.getpixel((300, 10)) == pytest.approx(RED, abs=4)
    assert not picture.getexif()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    ("sound", "odd", "size"),
    [(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02", (4, 8)), (b"MM\x00*", b"????", (8, 4))],
    ids=["text-for-a-number", "unreadable"],
)
def test_odd_notes_from_a_camera_do_not_spoil_a_picture(tmp_path, kind, sound, odd, size):
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "Maker"
    Image.new("RGB", (8, 4)).save(tmp_path / "a", kind, exif=notes.tobytes().replace(sound, odd))
    assert opened(tmp_path / "a").size == size


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (None, "does not exist"),
        (b"", "is not a PNG, JPEG or WebP"),
        (encoded("GIF"), "is not a PNG, JPEG or WebP"),
        (encoded("PNG")[:900], "is damaged"),
        (encoded("JPEG")[:900], "is damaged"),
        (encoded("WEBP")[:900], "is damaged"),
        (png_that_claims(8193, 8192), "limit of 67,108,864 pixels"),
        (png_that_claims(12_000, 12_000), "limit of 67,108,864 pixels"),
        (png_that_claims(90_000, 90_000), "limit of 67,108,864 pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_check_says_what_is_wrong_with_a_picture_and_where(tmp_path, data, said):
    if data is not None:
        (tmp_path / "zoe.png").write_bytes(data)
    with pytest.raises(BadFile, match=rf'band.toml: miniatures.zoe.picture: "zoe.png" .*{said}'):
        check(warband_with(tmp_path, "zoe.png"))


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "a.png").open("wb") as file:
        file.truncate(MAX_IMAGE_BYTES + 1)
    with pytest.raises(BadFile, match="limit of 64 MB"):
        read_picture(tmp_path / "a.png")


def test_a_picture_is_found_by_fingerprint_after_its_file_has_gone(tmp_path, home):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/zoë.png").write_bytes(encoded("PNG"))
    finder = ContentFinder(home)
    warband = load_warband(warband_with(tmp_path, "art\\zoë.png"), finder)
    (tmp_path / "art/zoë.png").unlink()
    found = finder.picture(warband.profiles["zoe"].picture_fingerprint)
    assert found.cropped((8, 8)).tobytes() == warband.pictures["zoe"].cropped((8, 8)).tobytes()


def test_a_fingerprint_is_never_taken_as_a_path(home):
    (home / "picture-cache").mkdir()
    (home / "private.png").write_bytes(encoded("PNG"))
    for fingerprint in ("../private", str(home / "private"), "\0", "0" * 32):
        assert ContentFinder(home).picture(fingerprint) is None


def test_dropped_pictures_of_one_name_are_both_kept_under_safe_names(tmp_path):
    dropped, names = tmp_path / "..Zoë & co.png", set()
    for width in (10, 200):
        Image.new("RGB", (width, 10)).save(dropped)
        names.add(name := add_picture(dropped, tmp_path / "bands"))
        assert name.startswith("pictures/Zoë-co-")
    assert {opened(tmp_path / "bands" / name).width for name in names} == {10, 200}


def test_pictures_go_with_a_warband_to_another_folder(tmp_path):
    (tmp_path / "zoe.png").write_bytes(encoded("PNG"))
    other = tmp_path / "other"
    sheet = carry_pictures(read_sheet(warband_with(tmp_path, "zoe.png")), tmp_path, other)
    assert read_warband(warband_with(other, sheet.miniatures["zoe"].picture)).pictures
