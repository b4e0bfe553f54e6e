"""The card that sets the task. It has a strip of its own, so it never hides what it speaks of."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.graphics.color import Color, mixed
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Rect

STRIP_HEIGHT = 100
"""The least height of the strip. It grows for words that need more."""
BUTTONS_WIDTH = 240

_WIDEST = 1280
_PARAGRAPH_GAP = 4


class Paragraph(NamedTuple):
    """Some of a card's words, and how they look."""

    words: str
    color: Color = theme.TEXT
    size: int = 18
    bold: bool = False


def draw_empty_card(strip: Rect, color: Color) -> Rect:
    """Draw an empty card with a colored border in the strip, and return the room inside it."""
    card = strip.centered(min(strip.width, _WIDEST) - 16, strip.height - 8)
    draw.box(card, mixed(theme.PANEL, color, 0.07), 8)
    draw.border(card, color, 1.5, 8)
    return card.inset(10, 5)


def draw_paragraphs(rect: Rect, paragraphs: Sequence[Paragraph]) -> float:
    """Draw paragraphs at their full size, and return how much more height they need, or 0."""
    heights = [draw.measure(each.words, each.size, rect.width, each.bold)[1] for each in paragraphs]
    needed = sum(heights) + _PARAGRAPH_GAP * (len(heights) - 1)
    y = rect.middle[1] - needed / 2
    for (words, color, size, bold), height in zip(paragraphs, heights, strict=True):
        draw.text((rect.x, y), words, color, size, rect.width, bold)
        y += height + _PARAGRAPH_GAP
    return max(needed - rect.height, 0)
