"""The school game's sign for a player. It is apart from `icons`, since it loads numpy."""

from hyperburg.app.ui import draw
from hyperburg.app.ui.rect import Point, Rect
from hyperburg.scene.handwriting import hatching
from hyperburg.scene.page import INKS, PAPER


def pen_badge(center: Point, radius: float, player: int) -> None:
    """A hatched square. It brings its own paper, so it suits every ground."""
    square = Rect(*center, 0, 0).centered(1.8 * radius, 1.8 * radius)
    draw.box(square, PAPER, 3)
    inner = square.inset(radius / 8)
    for stroke in hatching((0, 0), player, 7)[0] * inner.width + inner.start:
        draw.path(stroke.tolist(), INKS[player], radius / 10)
