"""Outlines, and a sketch that paints them as flat shapes with a shadow and a dark edge.

An outline is a list of points, or an SVG path with absolute M, L, Q and C. The y axis points down.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, pi, radians, sin
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

Point = tuple[float, float]
Outline = str | Sequence[Point]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

PLUM = "#35204F"
DARK = "#2A1838"
WHITE = "#FFFFFF"
CREAM = "#FFF4DC"
GOLD = "#FFC844"
STEEL = "#CBD6EE"
STONE = "#F6E3BE"
WOOD = "#C98A4B"
LEATHER = "#8A5236"
RED = "#F0485C"
TEAL = "#27C2B4"
BLUE = "#3A7BF0"
GREEN = "#62B543"
PURPLE = "#8D52E0"
WINE = "#B5284E"
CASTLE = (
    "M-11 11 L-11 -10 -6 -10 -6 -5 -2.5 -5 -2.5 -10 2.5 -10 2.5 -5 6 -5 6 -10 11 -10 11 11"
    " 4 11 4 5 Q0 -1 -4 5 L-4 11"
)
_CURVE_STEPS = 16
_SAMPLES = 3
"""How many times finer than the picture it is painted, since Pillow does not smooth edges."""


def points_of(outline: Outline) -> list[Point]:
    """Return an outline's points, with any curves cut into short lines."""
    if not isinstance(outline, str):
        return list(outline)
    points: list[Point] = []
    for verb, numbers in re.findall(r"([MLQC])([^MLQC]*)", outline):
        values = [float(number) for number in numbers.split()]
        given = list(zip(values[::2], values[1::2], strict=True))
        if verb in "ML":
            points += given
        else:
            controls = [points[-1], *given]
            points += [_bezier(controls, (i + 1) / _CURVE_STEPS) for i in range(_CURVE_STEPS)]
    return points


def _bezier(controls: list[Point], t: float) -> Point:
    """Return the point of a Bézier curve at `t`, from 0 to 1."""
    while len(controls) > 1:
        controls = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(controls)]
    return controls[0]


def flip(outline: Outline) -> list[Point]:
    """Return an outline's mirror image in the y axis."""
    return [(-x, y) for x, y in reversed(points_of(outline))]


def both(outline: Outline) -> tuple[list[Point], list[Point]]:
    """Return an outline and its mirror image in the y axis, as a pair."""
    return points_of(outline), flip(outline)


def symmetric(right_half: Outline) -> list[Point]:
    """Return a whole outline, given its right half."""
    return points_of(right_half) + flip(right_half)


def moved(
    outline: Outline, dx: float = 0, dy: float = 0, turn: float = 0, scale: float = 1
) -> list[Point]:
    """Return an outline scaled, turned by some degrees, and then shifted."""
    along = cos(radians(turn)) * scale
    across = sin(radians(turn)) * scale
    points = points_of(outline)
    return [(x * along - y * across + dx, x * across + y * along + dy) for x, y in points]


def oval(x: float, y: float, rx: float, ry: float = 0, turn: float = 0) -> list[Point]:
    """Return an ellipse, or a circle if only one radius is given."""
    angles = (2 * pi * i / 72 for i in range(73))
    return moved([(rx * cos(angle), (ry or rx) * sin(angle)) for angle in angles], x, y, turn)


def star(x: float, y: float, radius: float, tips: int = 5, inner: float = 0.5) -> list[Point]:
    """Return a star with one tip straight up."""
    radii = enumerate([radius, radius * inner] * tips)
    return [(x + r * sin(pi * i / tips), y - r * cos(pi * i / tips)) for i, r in radii]


def fluff(x: float, y: float, rx: float, ry: float, bumps: int, depth: float = 0.14) -> list[Point]:
    """Return an ellipse with a woolly edge."""
    points = []
    for i in range(bumps * 8):
        reach = 1 - depth + depth * abs(sin(pi * i / 8))
        angle = 2 * pi * i / (bumps * 8)
        points.append((x + rx * reach * cos(angle), y + ry * reach * sin(angle)))
    return points


def mix(first: str, second: str, share: float) -> str:
    """Return the color that lies a share of the way from one to another."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


class SketchShape(NamedTuple):
    """A filled polygon, or a line if it has a width. It shows only inside all of its `clips`."""

    points: list[Point]
    color: str
    width: float = 0
    clips: tuple[list[Point], ...] = ()


class Sketch:
    """Shapes, in the order in which they are painted."""

    def __init__(self) -> None:
        self.shapes: list[SketchShape] = []

    def flat(self, outline: Outline, color: str, *clips: Outline) -> None:
        """Fill an outline with one color, inside all of the `clips`."""
        self.shapes.append(SketchShape(points_of(outline), color, 0, tuple(map(points_of, clips))))

    def line(self, outline: Outline, color: str = DARK, width: float = 2.2) -> None:
        """Draw a line with round ends."""
        self.shapes.append(SketchShape(points_of(outline), color, width))

    def part(
        self,
        outline: Outline,
        color: str,
        shade: float = 4,
        patches: Iterable[tuple[Outline, str]] = (),
        edge: float = 2.2,
    ) -> None:
        """Paint an outlined part that is lit from the upper left, with patches of other colors."""
        points = points_of(outline)
        lit = moved(points, -shade, -shade * 0.7)
        for patch, own_color in [(points, color), *patches]:
            self.flat(patch, mix(own_color, "#7A2E6E", 0.24), points)
            self.flat(patch, own_color, points, lit)
        if edge:
            self.line([*points, points[0]], mix(color, DARK, 0.78), edge)

    def limb(self, outline: Outline, color: str, width: float) -> None:
        """Draw a thick line with a dark edge."""
        self.line(outline, mix(color, DARK, 0.78), width + 4.4)
        self.line(outline, color, width)

    def ball(self, x: float, y: float, radius: float, color: str) -> None:
        """Paint a shiny ball."""
        self.part(oval(x, y, radius), color, radius * 0.3, edge=min(2.2, radius * 0.4))
        self.flat(oval(x - radius * 0.32, y - radius * 0.36, radius / 4), mix(color, WHITE, 0.75))

    def cube(self, x: float, y: float, radius: float, color: str, turn: float = 0) -> None:
        """Paint a cube, seen from one of its corners."""
        for side, tone in (
            ("M0 -1 L.87 -.5 0 0 -.87 -.5", mix(color, WHITE, 0.45)),
            ("M-.87 -.5 L0 0 0 1 -.87 .5", color),
            ("M0 0 L.87 -.5 .87 .5 0 1", mix(color, PLUM, 0.3)),
        ):
            self.flat(moved(side, x, y, turn, radius), tone)
        rim = "M0 -1 L.87 -.5 .87 .5 0 1 -.87 .5 -.87 -.5 0 -1"
        self.line(moved(rim, x, y, turn, radius), mix(color, DARK, 0.78), 2)

    def add(
        self, other: "Sketch", dx: float = 0, dy: float = 0, turn: float = 0, scale: float = 1
    ) -> None:
        """Paint another sketch on this one: scaled, turned by some degrees, and then shifted."""
        for points, color, width, clips in other.shapes:
            new_clips = tuple(moved(clip, dx, dy, turn, scale) for clip in clips)
            new_points = moved(points, dx, dy, turn, scale)
            self.shapes.append(SketchShape(new_points, color, width * scale**0.5, new_clips))

    def clip(self, outline: Outline) -> None:
        """Hide whatever has been painted outside an outline."""
        points = points_of(outline)
        self.shapes = [shape._replace(clips=(*shape.clips, points)) for shape in self.shapes]

    def picture(self, box: Box, scale: float) -> Image.Image:
        """Return a box of the sketch on a clear ground, with `scale` pixels to a unit."""
        left, top, right, bottom = box
        fine = scale * _SAMPLES
        canvas = Image.new("RGBA", (round((right - left) * fine), round((bottom - top) * fine)))
        for shape in self.shapes:
            points = moved(shape.points, -left * fine, -top * fine, 0, fine)
            xs, ys = zip(*points, strict=True)
            margin = round(shape.width * fine) + 2
            x = round(min(xs)) - margin
            y = round(min(ys)) - margin
            size = round(max(xs)) + margin - x, round(max(ys)) + margin - y
            mask = _mask(moved(points, -x, -y), shape.width * fine, size)
            for clip in shape.clips:
                clip_points = moved(clip, -left * fine - x, -top * fine - y, 0, fine)
                mask = ImageChops.darker(mask, _mask(clip_points, 0, size))
            canvas.paste(shape.color, (x, y), mask)
        return canvas.reduce(_SAMPLES)


def _mask(points: list[Point], width: float, size: tuple[int, int]) -> Image.Image:
    """Return the mask of a polygon, or of a line if it has a width."""
    mask = Image.new("L", size)
    pen = ImageDraw.Draw(mask)
    if width:
        pen.line(points, 255, round(width))
        for point in points:
            pen.circle(point, width / 2 - 0.5, 255)
    else:
        pen.polygon(points, 255)
    return mask
