"""Writes animations a picture at a time, so that length costs no memory."""

from contextlib import suppress
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

SEE_THROUGH = 255
"""The palette entry of a pixel that is as it was."""
UNSEEN_CHANGE = 6
"""How far a colour may drift, of 255, before its pixel is written again."""
RARE_COLOURS, MISSED = 127, 16
LEAVE_IN_PLACE = 1
Pixels = NDArray[np.uint8]


class Gif:
    """A looping GIF, of which each frame holds only the pixels that changed.

    Pillow's own `save_all` keeps every frame until the end.
    """

    rate = 12.5
    """Frames a second. A GIF counts time in hundredths."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._shown: Pixels | None = None

    def add(self, picture: Image.Image, frames: int) -> None:
        """Show a picture for so many frames."""
        pixels = np.asarray(picture)
        if self._shown is None:
            blank = Image.new("P", picture.size)
            self._file.writelines(GifImagePlugin.getheader(blank, info={"loop": 0})[0])
            self._shown = pixels.copy()
            changed = np.ones(pixels.shape[:2], bool)
        else:
            changed = _differ(pixels, self._shown, UNSEEN_CHANGE)
            changed[0, 0] |= not changed.any()  # Even a pause needs a pixel.
        rows, columns = np.nonzero(changed)
        self._shown[changed] = fresh = pixels[changed]
        entries, colours = _indexed(fresh)
        top, left = int(rows.min()), int(columns.min())
        patch = np.full((rows.max() - top + 1, columns.max() - left + 1), SEE_THROUGH, np.uint8)
        patch[rows - top, columns - left] = entries
        frame = Image.fromarray(patch)
        frame.putpalette(colours.tobytes().ljust(3 * 256, b"\0"))
        self._file.writelines(
            GifImagePlugin.getdata(
                frame,
                (left, top),
                duration=round(1000 * frames / self.rate),
                transparency=SEE_THROUGH,
                disposal=LEAVE_IN_PLACE,
                include_color_table=True,
            )
        )

    def close(self) -> None:
        """End the animation."""
        self._file.write(b";")


def _indexed(pixels: Pixels) -> tuple[Pixels, Pixels]:
    """Each pixel's entry in a palette, and the palette."""
    entries, colours = _quantised(pixels, SEE_THROUGH - RARE_COLOURS)
    # Grass outvotes the sides' colours, so the pixels that came off worst get entries of their own.
    if (missed := _differ(pixels, colours[entries], MISSED)).any():
        rare_entries, rare = _quantised(pixels[missed], RARE_COLOURS)
        entries[missed] = rare_entries + len(colours)
        colours = np.concatenate([colours, rare])
    return entries, colours


def _quantised(pixels: Pixels, most: int) -> tuple[Pixels, Pixels]:
    row = Image.fromarray(pixels[None]).quantize(most, Image.Quantize.MEDIANCUT)
    return np.array(row)[0], np.array(row.getpalette(), np.uint8).reshape(-1, 3)[:most]


def _differ(some: Pixels, others: Pixels, by: int) -> NDArray[np.bool_]:
    far = np.maximum(some, others) - np.minimum(some, others) > by
    return far[..., 0] | far[..., 1] | far[..., 2]


class Mp4:
    """An H.264 video."""

    rate = 24

    def __init__(self, file: BinaryIO, size: tuple[int, int]) -> None:
        import av
        from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc

        self._video = av.open(file, "w", format="mp4")
        options = {"preset": "veryfast", "crf": "23", "threads": "2"}
        self._stream = self._video.add_stream("h264", self.rate, options)
        self._stream.width, self._stream.height = size
        self._stream.pix_fmt = "yuv420p"
        # Untagged, each video player guesses how the colours were coded, and they shift.
        self._stream.colorspace = Colorspace.ITU709
        self._stream.color_range = ColorRange.MPEG
        self._stream.color_primaries = ColorPrimaries.BT709
        self._stream.color_trc = ColorTrc.IEC61966_2_1  # sRGB
        self._count = 0

    def add(self, picture: Image.Image, frames: int) -> None:
        """Show a picture for so many frames."""
        from av import VideoFrame

        frame = VideoFrame.from_ndarray(np.asarray(picture), "rgb24").reformat(
            format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
        )
        for _ in range(frames):
            frame.pts, self._count = self._count, self._count + 1
            self._video.mux(self._stream.encode(frame))

    def close(self) -> None:
        """End the video."""
        from av.error import PyAVCallbackError

        # Once a write has raised its OSError, each later call raises this, which would hide it.
        try:
            with suppress(PyAVCallbackError):
                self._video.mux(self._stream.encode(None))
        finally:
            with suppress(PyAVCallbackError):
                self._video.close()
