"""The small pictures of puzzles: a target's ring, and a burst of stars."""

from math import cos, pi, sin

from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point

_STARS = 36
_GOLDEN_ANGLE = 2.4


def draw_target(center: Point, radius: float) -> None:
    """Draw a green ring with four ticks around the chip that a goal is about."""
    ways = [(cos(angle), sin(angle)) for angle in (pi / 4 + n * pi / 2 for n in range(4))]
    inner, outer = (icons.placed(ways, center, radius + more) for more in (0, 14))
    for color, width in ((theme.INK, 8.0), (theme.GOOD, 4.0)):
        draw.ring(center, radius, color, width)
        for line in zip(inner, outer, strict=True):
            draw.path(line, color, width)


def draw_burst(center: Point, age: float) -> None:
    """Draw stars that fly out, fall and fade. `age` goes from 0 to 1."""
    flown = 1 - (1 - age) ** 3
    for number in range(_STARS):
        angle = number * _GOLDEN_ANGLE
        far = (90 + 210 * number / _STARS) * flown
        place = center[0] + far * cos(angle), center[1] + far * sin(angle) + 90 * age**2
        badges.star(place, (7 + number % 4 * 2) * min(1, 3 - 3 * age), number % len(PLAYER_LOOKS))
