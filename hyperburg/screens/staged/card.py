"""The card that sets the task. It has a strip of its own, so it never hides what it speaks of."""

from hyperburg.color import Color, mixed
from hyperburg.ui import draw, theme
from hyperburg.ui.rect import Rect

STRIP_HEIGHT, BUTTONS_WIDTH = 88, 216

_WIDEST = 1280


def draw_ground(strip: Rect, color: Color) -> Rect:
    """Draw an empty card in the strip, and return its rectangle."""
    card = strip.centered(min(strip.width, _WIDEST) - 16, strip.height - 8)
    draw.box(card, mixed(theme.PANEL, color, 0.07), 8)
    draw.border(card, color, 1.5, 8)
    return card
