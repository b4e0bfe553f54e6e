"""The small pictures of puzzles: the tick, a level's pips, and the ring round a goal's target."""

from math import cos, pi, sin

from hyperburg.color import WHITE, Color
from hyperburg.puzzles.puzzle import Level
from hyperburg.ui import draw, icons, theme
from hyperburg.ui.rect import Point

PIPS_WIDTH = 34


def draw_tick(center: Point, radius: float) -> None:
    draw.disc(center, radius, theme.GOOD)
    tick = icons.placed([(-0.47, 0), (-0.12, 0.35), (0.47, -0.35)], center, radius)
    draw.path(tick, theme.INK, radius / 4.8)


def draw_pips(left: Point, level: Level, color: Color = theme.ACCENT) -> None:
    """One, two or three filled diamonds, of three."""
    for number in range(len(Level)):
        corners = icons.diamond((left[0] + 5 + 12 * number, left[1]), 5)
        if number <= list(Level).index(level):
            draw.fill(corners, color)
        else:
            draw.path(corners, theme.FAINT, 1.2, closed=True)


def draw_target(center: Point, radius: float) -> None:
    ways = [(cos(angle), sin(angle)) for angle in (pi / 4 + n * pi / 2 for n in range(4))]
    inner, outer = (icons.placed(ways, center, radius + more) for more in (0, 9))
    for color, width in ((theme.INK, 6.0), (WHITE, 2.5)):
        draw.ring(center, radius, color, width)
        for line in zip(inner, outer, strict=True):
            draw.path(line, color, width)
