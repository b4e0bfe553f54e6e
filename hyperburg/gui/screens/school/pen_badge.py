"""The school game's badge for a player. It is not in `badges`, because it loads numpy."""

from hyperburg.graphics.scene.paper.handwriting import hatching
from hyperburg.graphics.scene.paper.page import INKS, PAPER
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.rect import Point, Rect


def pen_badge(center: Point, radius: float, player: int) -> None:
    """Draw a square hatched in a player's ink. It has its own paper, to suit any background."""
    square = Rect(*center, 0, 0).centered(1.8 * radius, 1.8 * radius)
    draw.box(square, PAPER, 3)
    inner = square.inset(radius / 8)
    for stroke in hatching((0, 0), player, 7)[0] * inner.width + inner.start:
        draw.path(stroke.tolist(), INKS[player], radius / 10)
