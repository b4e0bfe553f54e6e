"""The card that sets the task. It has a strip of its own, so it never hides what it speaks of."""

from hyperburg.graphics.color import Color, mixed
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Rect

STRIP_HEIGHT = 88
BUTTONS_WIDTH = 216

_WIDEST = 1280


def draw_ground(strip: Rect, color: Color) -> Rect:
    """Draw an empty card in the strip, and return its rectangle."""
    card = strip.centered(min(strip.width, _WIDEST) - 16, strip.height - 8)
    draw.box(card, mixed(theme.PANEL, color, 0.07), 8)
    draw.border(card, color, 1.5, 8)
    return card
