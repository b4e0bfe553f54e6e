"""The computer opponents' figures, and the round portraits of all who play."""

from hyperburg.graphics.color import WHITE, Color, mixed, rgb
from hyperburg.gui.widgets import art, draw, icons, theme
from hyperburg.gui.widgets.rect import Point, Rect

_LEVELS = "random", "easy", "casual", "steady", "medium", "hard", "mirror"
_STAND_IN = "medium"
"""Whose figure a later release's level has."""
_GOLD = rgb("#FFC844")
_OUTLINE = rgb("#2A1838")
_FIGURE_SHAPE = 200, 284
_FLAG_ROOM = 45
"""How much wider than the figure its picture is, on each side."""
_HEIGHT_WITH_ISLAND = 346


def figure(rect: Rect, level: str, beaten: bool = False, island: bool = False) -> None:
    """Draw a computer opponent's character, as large as fits a rectangle, standing on its bottom.

    A beaten character smiles and holds a white flag. With `island`, it stands on a floating one.
    """
    width, height = _FIGURE_SHAPE
    full_height = _HEIGHT_WITH_ISLAND if island else height
    scale = min(rect.width / width, rect.height / full_height)
    place = rect.cut_bottom(full_height * scale)[0]
    if island:
        art.show("island", place._replace(y=place.y + 254 * scale, height=92 * scale))
    body = place.cut_top(height * scale)[0].inset(-_FLAG_ROOM * scale, 0)
    art.show(_art_name("figure", level, beaten), body)


def bust(
    center: Point, radius: float, level: str, ring: Color = _GOLD, beaten: bool = False
) -> None:
    """Draw a bot's head and shoulders in a ring. A hat may reach half a radius above it."""
    _ring(center, radius, ring)
    art.show_at(
        _art_name("bust", level, beaten), (center[0], center[1] - radius * 2 / 9), radius * 3
    )


def person(center: Point, radius: float, color: int, ring: Color) -> None:
    """Draw the round portrait of a person.

    `color` is the number of the player's color; 5 is the school game's blue pen.
    """
    _ring(center, radius, ring)
    draw.disc(center, radius, mixed(ring, theme.CONTROL, 0.7))
    art.show_at(f"person-{color}", center, radius * 2.35)


def _ring(center: Point, radius: float, color: Color) -> None:
    """Draw the outlined ring that goes behind a round portrait."""
    rim = max(radius / 13, 1.8)
    draw.disc(center, radius + rim + 1.2, _OUTLINE)
    draw.disc(center, radius + rim, mixed(color, WHITE, 0.1))


def _art_name(kind: str, level: str, beaten: bool) -> str:
    """Return the name of a level's "figure" or "bust" picture."""
    name = f"{kind}-{level if level in _LEVELS else _STAND_IN}"
    return f"{name}-beaten" if beaten else name


def rank_marks(center: Point, rank: int, count: int, on_paper: bool = False) -> None:
    """Draw a row of diamonds that are filled up to an opponent's rank, counted from 0."""
    for place in range(count):
        corners = icons.diamond((center[0] + (place - (count - 1) / 2) * 12, center[1]), 4.6)
        if place <= rank:
            draw.fill(corners, rgb("#D97A12") if on_paper else _GOLD)
        else:
            draw.path(corners, rgb("#B89C68") if on_paper else theme.FAINT, closed=True)
