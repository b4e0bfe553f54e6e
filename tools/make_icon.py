"""Draw the icon, a tile with a city, a sea and a road, into `assets/`.

Run: python tools/make_icon.py
"""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw

Point = tuple[float, float, float]

ASSETS = Path(__file__).resolve().parent.parent / "assets"
CANVAS = 2048  # drawn large and scaled down, since Pillow does not smooth edges
NAVY, CITY, SEA, ROAD, GLASS = "#121829", "#FF9A4A", "#2F7CF5", "#F5EBD0", "#B9CCF5"
YAW, PITCH = math.radians(38), math.radians(27)


def project(point: Point) -> tuple[float, float]:
    """A point of the cube from -1 to 1, seen with its +x, +y and +z faces in front."""
    x, y, z = point
    across = x * math.cos(YAW) - z * math.sin(YAW)
    toward = x * math.sin(YAW) + z * math.cos(YAW)
    up = y * math.cos(PITCH) - toward * math.sin(PITCH)
    return CANVAS * (0.5 + 0.268 * across), CANVAS * (0.5 - 0.268 * up)


def paint(color: str, light: float = 1.0, alpha: float = 1.0) -> tuple[int, int, int, int]:
    red, green, blue = (round(part * light) for part in ImageColor.getrgb(color))
    return red, green, blue, round(255 * alpha)


def square(axis: int, offset: float) -> list[Point]:
    """The corners of the square across an axis, as wide as it is far from the middle."""
    corners = []
    for first, second in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        corner = [first * offset, second * offset]
        corner.insert(axis, offset)
        corners.append((corner[0], corner[1], corner[2]))
    return corners


def fill(pen: ImageDraw.ImageDraw, corners: Sequence[Point], color: tuple[int, ...]) -> None:
    pen.polygon([project(corner) for corner in corners], fill=color)


def stroke(
    pen: ImageDraw.ImageDraw, path: Sequence[Point], color: tuple[int, ...], width: float
) -> None:
    points = [project(point) for point in path]
    pen.line(points, fill=color, width=round(CANVAS * width))
    for point in points:
        pen.circle(point, CANVAS * width / 2, fill=color)


def draw_zone(pen: ImageDraw.ImageDraw, axis: int, side: int, color: str) -> None:
    """A face's truncated pyramid. The inner square is the center's face."""
    outer, inner = square(axis, side), square(axis, side / 3)
    walls = [[outer[edge - 1], outer[edge], inner[edge], inner[edge - 1]] for edge in range(4)]
    for wall in sorted(walls, key=lambda wall: sum(sum(corner) for corner in wall)):
        facing_right = sum(x - z for x, _, z in wall) > 0
        fill(pen, wall, paint(color, 0.62 if facing_right else 0.8))
    fill(pen, outer if side > 0 else inner, paint(color))


def draw_tile() -> Image.Image:
    picture = Image.new("RGB", (CANVAS, CANVAS), NAVY)
    pen = ImageDraw.Draw(picture, "RGBA")
    for axis in range(3):
        fill(pen, square(axis, -1), paint(GLASS, alpha=0.13 + 0.04 * axis))
    draw_zone(pen, 1, -1, SEA)
    draw_zone(pen, 1, 1, CITY)
    road: list[Point] = [(0, -0.06, -1.22), (0, -0.06, 1.22)]
    stroke(pen, road, paint(NAVY), 0.1)
    stroke(pen, road, paint(ROAD), 0.074)
    for x, z in ((-1, 1), (1, 1), (1, -1)):
        stroke(pen, [(x, -1, z), (x, 1, z)], paint(GLASS), 0.016)
    stroke(pen, [(-1, -1, 1), (1, -1, 1), (1, -1, -1)], paint(GLASS), 0.016)
    stroke(pen, [*square(1, 1), square(1, 1)[0]], paint("#FFD2A6"), 0.016)
    outline = Image.new("L", picture.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, CANVAS, CANVAS), CANVAS * 0.2, fill=255)
    picture.putalpha(outline)
    return picture


def main() -> None:
    tile = draw_tile()
    icon = tile.resize((256, 256), Image.Resampling.LANCZOS)
    icon.save(ASSETS / "icon.png", optimize=True)
    icon.save(ASSETS / "icon.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    # macOS icons keep a clear margin of a tenth on each side.
    padded = Image.new("RGBA", (1024, 1024))
    padded.paste(tile.resize((824, 824), Image.Resampling.LANCZOS), (100, 100))
    padded.save(ASSETS / "icon.icns")


if __name__ == "__main__":
    main()
