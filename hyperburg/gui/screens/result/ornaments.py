"""The result's ribbon, wreath, fireworks, confetti and speech bubble.

Whatever moves takes an `age` in seconds, and has come to rest by `MOVING_SECONDS`.
"""

from collections.abc import Iterator, Sequence
from math import cos, pi, radians, sin, tau
from random import Random

from hyperburg.graphics.color import WHITE, Color, mixed, rgb
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.widgets import art, draw, slabs, theme
from hyperburg.gui.widgets.icons import placed
from hyperburg.gui.widgets.rect import Point, Rect

MOVING_SECONDS = 4.0
GOLD = rgb("#FFC844")
RIBBON_TEXT = 52
RIBBON_TAILS = 84
"""How much wider than its words a ribbon is, on each side."""

_RIBBON_SECONDS = 0.4
_FIREWORKS = [
    ((0.1, 0.3), 50, rgb("#FF5468")),
    ((0.9, 0.29), 44, GOLD),
    ((0.05, 0.49), 25, rgb("#C9A0FF")),
    ((0.94, 0.5), 27, rgb("#6FD8F5")),
]
"""Each one's place, as shares of the stage's width and height, its radius and its color."""
_CONFETTI = 70
_LEAF = [(0, 0), (-3, -5), (-2.6, -10), (0, -15), (2.6, -10), (3, -5)]


def _eased(share: float) -> float:
    """Return the share of the way, 0 to 1, after a share of the time: fast first, then slow."""
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def _turned(points: Sequence[Point], angle: float) -> list[Point]:
    """Return points rotated about the origin by an angle in radians."""
    return [(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)) for x, y in points]


def _both_sides(right_side: Sequence[Point]) -> Iterator[Sequence[Point]]:
    """Yield a polygon and then its left-right mirror image, both with clockwise corners."""
    yield right_side
    yield [(-x, y) for x, y in reversed(right_side)]


def ribbon(center: Point, words: str, color: Color, age: float) -> None:
    """Draw an arched ribbon with some words on it, as it looks `age` seconds after it appeared.

    It unrolls until it is wide enough for the words, which are drawn only near the end of that.
    """
    width, height = draw.measure(words, RIBBON_TEXT, bold=True)
    unrolled = _eased(age / _RIBBON_SECONDS)
    half = max(width / 2 + 36, 170) * (0.3 + 0.7 * unrolled)
    dark = mixed(color, theme.INK, 0.7)
    tail = [(half - 30, -12), (half + 44, -3), (half + 24, 22), (half + 48, 50), (half - 30, 42)]
    fold = [(half - 30, 28), (half, 35), (half - 30, 42)]
    for shape, shade in ((tail, 0.28), (fold, 0.58)):
        for side in _both_sides(shape):
            draw.fill(placed(side, center, 1), mixed(color, theme.INK, shade))
            draw.path(placed(side, center, 1), dark, 1.5, closed=True)

    def arch(y: float, inset: float = 0) -> list[Point]:
        """Return a curve along the ribbon, at a height measured from its middle."""
        across = [step / 10 - 1 for step in range(21)]
        return placed([(x * (half - inset), y + 11 * x * x) for x in across], center, 1)

    band = [*arch(-42), *reversed(arch(26))]
    draw.fill(band, color)
    draw.path(band, dark, 1.5, closed=True)
    for y in (-36, 20):
        draw.path(arch(y, 6), slabs.GOLD.top, 1.5)
    left = center[0] - width / 2
    top = center[1] - height / 2 - 7
    if unrolled > 0.9:
        draw.text((left, top + 3), words, mixed(color, theme.INK, 0.5), RIBBON_TEXT, bold=True)
        draw.text((left, top), words, slabs.PAPER.top, RIBBON_TEXT, bold=True)


def wreath(center: Point, radius: float) -> None:
    """Draw a glow and golden leaves around a winner's portrait of this radius."""
    art.show_at("glow", center, radius * 5, theme.ACCENT, 0.45)
    for step in range(6):
        angle = radians(62 - 21 * step)
        foot = 40 * cos(angle), 40 * sin(angle)
        for lean, color in ((0.75, mixed(GOLD, theme.INK, 0.15)), (0.05, GOLD)):
            for leaf in _both_sides(placed(_turned(_LEAF, angle + lean), foot, 1)):
                draw.fill(placed(leaf, center, radius / 32), color)


def crown(center: Point, radius: float) -> None:
    """Draw a crown on a portrait of this radius."""
    art.show_at("emblem-crown", (center[0], center[1] - radius * 1.25), radius * 1.35)


def fireworks(stage: Rect, age: float) -> None:
    """Draw fireworks at the sides of a rectangle, as they look after `age` seconds.

    They burst one after another, and then stay without fading.
    """
    for number, ((across, down), full_radius, color) in enumerate(_FIREWORKS):
        radius = full_radius * _eased((age - 0.3 - 0.45 * number) / 1.2)
        if radius < 4:
            continue
        center = stage.x + stage.width * across, stage.y + stage.height * down
        art.show_at("glow", center, radius * 3, color, 0.3)
        for spark in range(22):
            angle = tau * spark / 22 + 0.2
            reach = (1, 0.68)[spark % 2]
            trail = [
                (reach * t * cos(angle), reach * t * sin(angle) + 0.14 * t * t)
                for t in (0.22, 0.55, 0.86, 1)
            ]
            *line, tip = placed(trail, center, radius)
            draw.path(line, color, 1.8, 0.9)
            draw.disc(tip, radius / 34 + 0.5, mixed(color, WHITE, 0.6))
        draw.disc(center, radius / 16, WHITE)


def confetti(stage: Rect, age: float) -> None:
    """Draw confetti in a rectangle, as it looks after `age` seconds.

    It flutters down from above the window, and comes to hang in the air.
    """
    chance = Random(5)
    colors = [*(look.color for look in PLAYER_LOOKS), GOLD, WHITE]
    for _ in range(_CONFETTI):
        x = stage.x + stage.width * chance.random()
        y = stage.y + stage.height * chance.triangular(0, 0.85, 0.1)
        to_fall = 1 - _eased(age / (MOVING_SECONDS * chance.uniform(0.6, 1)))
        angle = chance.uniform(0, pi) + 14 * to_fall
        center = x + 18 * sin(angle), y - to_fall * (stage.bottom + 40)
        scrap = _turned([(-4, -2), (4, -2.4), (3.2, 2), (-4, 2.4)], angle)
        draw.fill(placed(scrap, center, chance.uniform(0.6, 1.2)), chance.choice(colors), 0.9)


def bubble(room: Rect, words: str, small_words: str) -> None:
    """Draw a speech bubble in the bottom left corner of some room, with its tail to the left."""
    wrap = room.width - 32
    width, height = draw.measure(words, 19, wrap, bold=True)
    small_width, small_height = draw.measure(small_words, 16, wrap) if small_words else (0, -4)
    card = room.cut_bottom(height + small_height + 28)[0].cut_left(max(width, small_width) + 32)[0]
    draw.box(card, slabs.PAPER.top, 14)
    draw.fill(placed([(-16, -9), (22, 2), (2, 22)], card.start, 1), slabs.PAPER.top)
    x, y = card.inset(16, 12).start
    draw.text((x, y), words, slabs.PAPER.text, 19, wrap, bold=True)
    if small_words:
        draw.text((x, y + height + 4), small_words, slabs.PAPER.small_text, 16, wrap)
