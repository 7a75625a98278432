import os
from contextlib import closing
from importlib.util import find_spec
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence
from typer.testing import CliRunner

from game.cli import app
from game.play.library import examples
from game.recording.reading import read_recording
from game.recording.timeline import Span, Timeline
from game.ui.board.action_area import action_area
from game.ui.export import Export, encoders
from game.ui.export.film import WIDEST_TAKE, Film
from tests.recording.games import finished, saved
from tests.systems import room_for

needs_video = pytest.mark.skipif(
    not (os.environ.get("CI") or find_spec("av")), reason="needs the video extra"
)


@pytest.fixture
def path(tmp_path):
    return saved(finished(), tmp_path / "game.jsonl")


def export(path, out, *options):
    return CliRunner().invoke(app, ["export", str(path), str(path.parent / out), *options])


def test_a_gif_shows_each_picture_for_its_time_and_keeps_rare_colours():
    random, file = np.random.default_rng(1), BytesIO()
    grass = (random.normal(0, 12, (90, 160, 3)) + np.array([90, 110, 60])).astype(np.uint8)
    pictures = [grass.copy() for _ in range(4)]
    for picture, x in zip(pictures, (0, 40, 40, 80), strict=True):
        picture[10:13, x : x + 3] = 86, 180, 233
    gif = encoders.Gif(file)
    for frames, picture in enumerate(pictures, 1):
        gif.add(Image.fromarray(picture), frames)
    gif.close()
    read = Image.open(file)
    assert read.info["loop"] == 0
    assert read.n_frames == len(pictures)
    for frames, (frame, picture) in enumerate(
        zip(ImageSequence.Iterator(read), pictures, strict=True), 1
    ):
        assert frame.info["duration"] == 80 * frames
        error = np.abs(np.asarray(frame.convert("RGB"), int) - picture)
        assert error.mean() < 4
        assert error.max() < 24
    assert len(file.getvalue()) < 1.5 * grass[..., 0].size  # Four frames cost little more than one.


def test_a_film_plays_its_span_and_stays_on_a_caption():
    timeline = Timeline(finished())
    span = Span(timeline.turns[1].start, timeline.turns[2].stop)

    def shots(captions):
        return list(Film(timeline, captions, 320, roving=False).shots(span, 5, 1))

    plain, captioned = shots({0: "Too early"}), shots({timeline.turns[2].start: "Look " * 12})
    assert [shot.done for shot in plain] == sorted(shot.done for shot in plain)
    assert plain[0].picture == captioned[0].picture != plain[-1].picture
    assert max(shot.frames for shot in captioned) == 20 > max(shot.frames for shot in plain)


def test_each_ending_makes_its_kind_of_file(path):
    for out in ("a.GIF", "a.png", "new/a.md"):
        result = export(path, out, "--turns", "2", "--width", "321", "--speed", "8")
        assert result.exit_code == 0, result.output
    assert Image.open(path.with_name("a.GIF")).n_frames > 2
    assert Image.open(path.with_name("a.png")).size == (320, 180)
    assert "### Turn 2:" in (path.parent / "new/a.md").read_text(encoding="utf-8")


@needs_video
def test_an_mp4_is_a_video_of_the_turn(path):
    import av

    result = export(path, "a.mp4", "--turns", "2", "--width", "321", "--speed", "8")
    assert result.exit_code == 0, result.output
    with av.open(path.with_name("a.mp4")) as video:
        assert len(list(video.decode(video=0))) > 3 * encoders.Mp4.rate


@needs_video
@pytest.mark.parametrize("colour", [(213, 40, 30), (60, 170, 70), (86, 180, 233)])
def test_an_mp4_keeps_its_colours_in_a_player_that_reads_it_as_bt_709(colour):
    import av

    file = BytesIO()
    mp4 = encoders.Mp4(file, (64, 64))
    mp4.add(Image.new("RGB", (64, 64), colour), 2)
    mp4.close()
    with av.open(BytesIO(file.getvalue())) as video:
        frame, tags = next(video.decode(video=0)), video.streams.video[0].codec_context
        bt_709, limited, srgb = 1, 1, 13
        assert (tags.colorspace, tags.color_primaries) == (bt_709, bt_709)
        assert (tags.color_range, tags.color_trc) == (limited, srgb)
    luma, blue, red = (bytes(plane)[0] for plane in frame.planes)
    matrix = np.array([[1.164, 0, 1.793], [1.164, -0.213, -0.533], [1.164, 2.112, 0]])
    assert matrix @ (luma - 16, blue - 128, red - 128) == pytest.approx(colour, abs=4)


@pytest.mark.parametrize(
    ("out", "options", "message"),
    [
        ("a.bmp", (), "must end in one of .gif, .png, .md, .mp4"),
        ("a.md", ("--rounds", "9"), "this game has rounds 1 to"),
        ("a.md", ("--turns", "0-2"), "this game has turns 1 to"),
        ("a.md", ("--turns", "two"), "a number or a range"),
        ("a.md", ("--turns", "1", "--rounds", "1"), "only one of"),
        ("a.png", ("--moment", "99999"), "the last moment is"),
        ("a.gif", ("--speed", "nan"), "--speed"),
        ("game.jsonl/a.md", (), "cannot be written"),
    ],
)
def test_a_bad_request_gets_its_reason_and_writes_nothing(path, out, options, message):
    result = export(path, out, *options)
    assert result.exit_code == 2
    assert message in result.output
    assert list(path.parent.iterdir()) == [path]


def test_the_input_is_never_written_over(path):
    path = path.rename(path.with_suffix(".md"))
    path.with_name("link.md").hardlink_to(path)
    before = path.read_bytes()
    for out in ("game.md", "link.md"):
        assert "is the file being exported" in export(path, out).output
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["a.gif", pytest.param("a.mp4", marks=needs_video)])
def test_an_abandoned_export_leaves_the_old_file_and_nothing_else(tmp_path, name):
    timeline, out = Timeline(finished()), tmp_path / name
    out.write_text("old")
    work = Export(timeline, Span(0, timeline.end), out, width=320).run()
    next(work), next(work)
    work.close()
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "old")


@pytest.mark.parametrize(
    "name", ["a.md", "a.png", "a.gif", pytest.param("a.mp4", marks=needs_video)]
)
def test_a_full_disk_is_named_and_the_old_file_stays(path, name):
    (out := path.with_name(name)).write_text("old")
    with room_for(100):
        result = export(path, name, "--width", "320", "--turn", "1")
    assert (result.exit_code, result.output) == (2, f"{out}: cannot be written: File too large.\n")
    assert (set(path.parent.iterdir()), out.read_text()) == ({path, out}, "old")


@needs_video
def test_a_video_raises_the_disks_own_error_wherever_that_fills(tmp_path):
    noise = np.random.default_rng(1).integers(0, 255, (30, 90, 160, 3), np.uint8)
    out = tmp_path / "a.mp4"

    def film():
        with out.open("wb") as file, closing(encoders.Mp4(file, (160, 90))) as video:
            for picture in noise:
                video.add(Image.fromarray(picture), 1)

    film()
    whole = out.stat().st_size
    for room in (0, 100, whole // 4, whole // 2, whole - 2000, whole - 1):
        with room_for(room), pytest.raises(OSError, match="File too large"):
            film()


def test_video_without_the_extra_names_it(path, monkeypatch):
    monkeypatch.setattr("game.ui.export.find_spec", lambda name: None)
    assert 'pip install ".[video]"' in export(path, "a.mp4").output


def test_a_game_with_no_events_yet_is_a_still(path):
    path.write_bytes(path.read_bytes().splitlines(keepends=True)[0])
    for out in ("a.gif", "a.md"):
        assert export(path, out, "--width", "320").exit_code == 0


def test_a_still_camera_cuts_so_that_no_run_of_turns_is_too_wide_to_follow():
    timeline = Timeline(read_recording(max(examples())).recording)
    takes = Film(timeline, {}, 320, roving=False).takes(Span(0, timeline.end))
    assert [0, *(take.stop for take in takes)] == [*(take.start for take in takes), timeline.end]
    steps = [step for step, _ in timeline.steps]
    runs = [np.array(action_area(timeline, take)) for take in takes if take not in steps]
    assert runs and all((np.ptp(run, axis=0) <= WIDEST_TAKE).all() for run in runs if run.size)


def test_a_lesson_is_found_by_name_as_it_is_for_demo(tmp_path):
    def run(name):
        return CliRunner().invoke(app, ["export", name, str(tmp_path / "a.md")])

    assert run("Two Modes").exit_code == 0
    assert 'Did you mean "redirect"?' in str(run("redirekt").exception)
