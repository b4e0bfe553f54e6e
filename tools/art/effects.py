"""The menus' pictures that are not flat shapes: the logo, a glow and rays."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art.emblems import PLAYER_COLORS
from art.sketch import CREAM, DARK, Sketch, moved, symmetric
from hyperburg.gui.widgets.typeface import FONT_FILE

_NAME = "Hyperburg"
_LOGO_SCALE = 3
_LOGO_BOX = -12, -104, 448, 32
"""Around the start of the name's baseline."""


def logo() -> Image.Image:
    """Return the game's name in thick gold letters, with roofs on its three tall strokes."""
    scale = _LOGO_SCALE
    font = ImageFont.truetype(FONT_FILE, 78 * scale)
    font.set_variation_by_axes([14, 850])
    roofs = _roofs(font.getlength("Hyper") / scale).picture(_LOGO_BOX, scale)
    x = -_LOGO_BOX[0] * scale
    y = -_LOGO_BOX[1] * scale
    picture = Image.new("RGBA", roofs.size)
    pen = ImageDraw.Draw(picture)
    for drop in range(7 * scale):
        pen.text((x, y + drop), _NAME, DARK, font, "ls", stroke_width=3.5 * scale)
    for drop in range(6 * scale):
        pen.text((x, y + drop), _NAME, "#C4692A", font, "ls")
    letters = Image.new("L", roofs.size)
    ImageDraw.Draw(letters).text((x, y), _NAME, 255, font, "ls")
    rows = np.arange(roofs.height)[:, None] + np.zeros(roofs.width)
    gold = _ramp(rows, [y - 47 * scale, y + 8 * scale], [(255, 251, 239), (255, 197, 96)])
    picture.paste(gold, mask=letters)
    picture.alpha_composite(roofs)
    return picture


def _roofs(start_of_b: float) -> Sketch:
    """Return the logo's roofs, windows and pennants."""
    sketch = Sketch()
    for x, flag in ((11.6, PLAYER_COLORS[0]), (47, ""), (start_of_b + 12, PLAYER_COLORS[2])):
        if flag:
            sketch.limb(f"M{x} -82 L{x} -97", CREAM, 1.4)
            cloth = "M1 0 C9 -4 16 4 28 0 L21 8 28 16 C16 20 9 12 1 16"
            sketch.part(moved(cloth, x, -97, 0, 0.72), flag, 2, edge=1.6)
        sketch.part(moved(symmetric("M0 -29 Q5 -11 15 0 Q7 3 0 3"), x, -57), "#E8552F", 4, edge=2.6)
        sketch.flat(moved(symmetric("M0 -6 Q2.8 -6 2.8 -2 L2.8 4 0 4"), x, -44), "#7A3A22")
    return sketch


def glow() -> Image.Image:
    """Return a soft white spot, which the window tints."""
    distance, _ = _polar(256)
    picture = Image.new("RGB", distance.shape, "white")
    picture.putalpha(_gray(np.maximum(1 - distance**2, 0) ** 3))
    return picture


def rays() -> Image.Image:
    """Return rays that fade from gold through rose. Plain gold would turn gray on the sky."""
    distance, angle = _polar(900)
    stops = [0, 1 / 3, 2 / 3, 1]
    colors = [(255, 224, 138), (255, 143, 138), (192, 96, 224), (128, 80, 240)]
    picture = _ramp(distance, stops, colors)
    in_a_ray = np.clip(np.sin(14 * angle) * distance * 20 + 0.5, 0, 1)
    picture.putalpha(_gray(in_a_ray * np.interp(distance, stops, [0.9, 0.48, 0.24, 0])))
    return picture


def _polar(side: int) -> tuple[np.ndarray, np.ndarray]:
    """Return each pixel's distance from the middle of a square (1 at its sides), and its angle."""
    x, y = np.meshgrid(np.linspace(-1, 1, side), np.linspace(-1, 1, side))
    return np.hypot(x, y), np.arctan2(y, x)


def _ramp(
    values: np.ndarray, stops: list[float], colors: list[tuple[int, int, int]]
) -> Image.Image:
    """Return a picture whose colors follow `values` along a gradient."""
    channels = [np.interp(values, stops, channel) for channel in zip(*colors, strict=True)]
    return Image.fromarray(np.dstack(channels).round().astype(np.uint8))


def _gray(shares: np.ndarray) -> Image.Image:
    """Return a gray picture from an array of values between 0 and 1."""
    return Image.fromarray((shares * 255).round().astype(np.uint8))
