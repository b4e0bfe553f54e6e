"""Saving a picture or a time-lapse of a game. The window and `hyperburg render` both use this."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from io import BytesIO
from math import ceil, prod
from pathlib import Path

import numpy as np
from PIL import Image

from hyperburg.core.formats.atomic import write_atomically
from hyperburg.graphics.picture_style import TIME_LAPSE_SIZE

FrameSteps = Generator[Image.Image | None, None, None]
"""The work on some frames: each frame in order, with None wherever the work may pause."""

MOST_STEPS = 72
"""A longer game's time-lapse adds several tiles in each frame, which bounds its time and size."""

_MOST_BYTES = 8_000_000
"""What messaging programs accept. Frames of more than the usual size raise it in proportion."""
_SECONDS = 10
_LONGEST_STEP_MILLISECONDS = 400
_END_MILLISECONDS = 3000
_PAINTING_SHARE = 0.9
"""The share of the progress bar that stands for painting. The rest stands for encoding."""
_GIF_TRANSPARENT = 255
_GIF_DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 2 - 3.75
"""What is added to the pixels, so that the sky has no bands. Unlike error diffusion, a fixed
pattern keeps unchanged pixels equal from frame to frame, and a GIF stores only what changes."""


def time_lapse_turns(moves: int, most_steps: int = MOST_STEPS) -> list[int]:
    """Return the move numbers at which a time-lapse takes its frames, from 0 to `moves`.

    They are evenly spread and include both ends. There are at most `most_steps` after the first.
    """
    steps = min(moves, most_steps)
    return [0, *(ceil(step * moves / steps) for step in range(1, steps + 1))]


def export_steps(frames: FrameSteps, count: int, path: Path) -> Generator[float, None, None]:
    """Run the steps that paint `count` frames and write a file, yielding the share that is done.

    `frames` yields each image, and None at a pause. A name that ends in .gif or .webp gives an
    animation, and any other a PNG of the last frame. The file appears whole after the last yield,
    so closing the generator cancels. Raises OSError if writing fails.
    """
    images: list[Image.Image] = []
    with closing(frames):
        for image in frames:
            if image:
                images.append(image)
            yield _PAINTING_SHARE * (len(images) / count)
    encoder = ThreadPoolExecutor(1)  # Encoding takes seconds, and cannot be done in steps.
    encoded = encoder.submit(_ENCODERS.get(path.suffix.lower(), _encode_png), images)
    encoder.shutdown(wait=False)
    while not wait([encoded], timeout=0.01).done:
        yield _PAINTING_SHARE
    write_atomically(path, encoded.result())


def _encode_png(images: Sequence[Image.Image]) -> bytes:
    """Return the bytes of a PNG file that holds only the last of the frames."""
    file = BytesIO()
    images[-1].save(file, "PNG")
    return file.getvalue()


def _encode_webp(images: Sequence[Image.Image]) -> bytes:
    """Encode the frames as a looping WebP animation."""
    return _encode_animation(images, "WEBP", quality=85, kmax=0)  # With no key frames.


def _encode_gif(images: Sequence[Image.Image]) -> bytes:
    """Return the bytes of a looping GIF, whose one palette comes from the last and first frames."""
    width, height = images[0].size
    sample = Image.new("RGB", (width, height + height // 4))
    sample.paste(images[0].resize((width, height // 4 or 1)), (0, height))
    sample.paste(images[-1])
    palette = sample.quantize(_GIF_TRANSPARENT, Image.Quantize.MAXCOVERAGE, kmeans=4)
    indexed = [_with_palette(image, palette) for image in images]
    if images[0].has_transparency_data:  # A chip that is taken away must leave nothing behind.
        return _encode_animation(indexed, "GIF", transparency=_GIF_TRANSPARENT, disposal=2)
    return _encode_animation(indexed, "GIF")


def _with_palette(image: Image.Image, palette: Image.Image) -> Image.Image:
    """Return a frame dithered to a GIF's palette, with each pixel opaque or transparent."""
    pixels = np.asarray(image.convert("RGB"))
    pattern = np.tile(_GIF_DITHER, (image.height // 4 + 1, image.width // 4 + 1))
    dithered = pixels + pattern[: image.height, : image.width, None].astype(np.int16)
    dithered[(pixels == 255).all(axis=-1)] = 255  # A white background stays clean.
    colors = Image.fromarray(dithered.clip(0, 255).astype(np.uint8))
    indexed = colors.quantize(palette=palette, dither=Image.Dither.NONE)
    if image.has_transparency_data:
        is_clear = np.asarray(image.getchannel("A")) < 128
        indexed.paste(_GIF_TRANSPARENT, mask=Image.fromarray(is_clear))
    return indexed


def _encode_animation(images: Sequence[Image.Image], format_name: str, **options: int) -> bytes:
    """Encode frames as a looping animation that pauses on the last one.

    If the file would exceed the size limit, frames are dropped evenly and it is encoded again.
    """
    step = min(round(100 * _SECONDS / len(images)) * 10, _LONGEST_STEP_MILLISECONDS)
    durations = [step] * (len(images) - 1) + [_END_MILLISECONDS]
    file = BytesIO()
    first, *rest = images
    first.save(
        file, format_name, save_all=True, append_images=rest, duration=durations, loop=0, **options
    )
    limit = _MOST_BYTES * max(prod(first.size) / prod(TIME_LAPSE_SIZE), 1)
    if file.tell() > limit and len(rest) > 1:
        kept = time_lapse_turns(len(rest), max(int(0.9 * len(rest) * limit / file.tell()), 1))
        return _encode_animation([images[number] for number in kept], format_name, **options)
    return file.getvalue()


_ENCODERS: dict[str, Callable[[Sequence[Image.Image]], bytes]] = {
    ".gif": _encode_gif,
    ".webp": _encode_webp,
}
