"""The small pictures of puzzles: a level's pips, a target's ring, a burst of stars."""

from math import cos, pi, sin

from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point
from hyperburg.play.puzzles.puzzle import Level

_STARS = 36
_GOLDEN_ANGLE = 2.4


def draw_pips(left: Point, level: Level) -> None:
    """One, two or three filled diamonds, of three."""
    for number in range(len(Level)):
        corners = icons.diamond((left[0] + 5 + 12 * number, left[1]), 5)
        if number <= list(Level).index(level):
            draw.fill(corners, theme.ACCENT)
        else:
            draw.path(corners, theme.FAINT, 1.2, closed=True)


def draw_target(center: Point, radius: float) -> None:
    ways = [(cos(angle), sin(angle)) for angle in (pi / 4 + n * pi / 2 for n in range(4))]
    inner, outer = (icons.placed(ways, center, radius + more) for more in (0, 14))
    for color, width in ((theme.INK, 8.0), (theme.GOOD, 4.0)):
        draw.ring(center, radius, color, width)
        for line in zip(inner, outer, strict=True):
            draw.path(line, color, width)


def draw_burst(center: Point, age: float) -> None:
    """Stars that fly out, fall and fade. `age` goes from 0 to 1."""
    flown = 1 - (1 - age) ** 3
    for number in range(_STARS):
        angle = number * _GOLDEN_ANGLE
        far = (90 + 210 * number / _STARS) * flown
        place = center[0] + far * cos(angle), center[1] + far * sin(angle) + 90 * age**2
        badges.star(place, (7 + number % 4 * 2) * min(1, 3 - 3 * age), number % len(PLAYER_LOOKS))
