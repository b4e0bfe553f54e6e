"""Small pictures for players, terrains and claims, so that color is never the only sign."""

from math import sin

from hyperburg.graphics.color import WHITE, Color, mixed
from hyperburg.graphics.scene.palette import PLAYER_LOOKS, TERRAIN_COLORS
from hyperburg.graphics.scene.star_shape import facets, outline
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.icons import placed
from hyperburg.gui.widgets.rect import Point

_CASTLE = [(-9, 8), (-9, -7), (-5, -7), (-5, -3), (-2, -3), (-2, -7), (2, -7), (2, -3), (5, -3)]
_CASTLE += [(5, -7), (9, -7), (9, 8)]
_CHAPEL = [(-8, 9), (-8, -3), (-4.5, -11), (-1, -3), (-1, 0), (6, 0), (9, 4), (9, 9)]


def player_color(color: int) -> Color:
    """Return the RGB of a player's color, given its index, `position.colors[player]`."""
    return PLAYER_LOOKS[color].color


def star(center: Point, radius: float, color: int, flat: Color | None = None) -> None:
    """Draw a player's star-shaped chip, given the color's index; or its silhouette in `flat`."""
    shape = placed(((x, -y) for x, y in outline(color)), center, radius)
    draw.fill(shape, flat or player_color(color))
    if not flat and radius >= 8:
        for (x0, y0), (x1, y1), brightness in facets(color):
            if brightness < 0.9:
                shaded = placed([(0, 0), (x0, -y0), (x1, -y1)], center, radius)
                draw.fill(shaded, mixed(player_color(color), theme.INK, 1 - brightness))


def terrain(center: Point, radius: float, name: str) -> None:
    """Draw a terrain's small icon, such as a castle. A terrain with none gets a dash."""
    if name in _TERRAIN_SIGNS:
        _TERRAIN_SIGNS[name](center, radius / 10, TERRAIN_COLORS.get(name, theme.GOOD))
    else:
        draw.path(placed([(-7, 0), (7, 0)], center, radius / 10), theme.MUTED, 2)


def _castle(center: Point, size: float, color: Color) -> None:
    """Draw a castle, as a terrain's sign. `size` is a tenth of the sign's radius."""
    draw.fill(placed(_CASTLE, center, size), color)


def _chapel(center: Point, size: float, color: Color) -> None:
    """Draw a chapel, as a terrain's sign. `size` is a tenth of the sign's radius."""
    draw.fill(placed(_CHAPEL, center, size), mixed(color, WHITE, 0.25))


def _waves(center: Point, size: float, color: Color) -> None:
    """Draw three waves, as a terrain's sign. `size` is a tenth of the sign's radius."""
    for y in (-6, 0, 6):
        wave = [(x, y + 1.6 * sin(x * 0.7)) for x in range(-9, 10, 2)]
        draw.path(placed(wave, center, size), mixed(color, WHITE, 0.25), 2.6 * size)


def _bends(center: Point, size: float, color: Color) -> None:
    """Draw a winding river, as a terrain's sign. `size` is a tenth of the sign's radius."""
    bends = [(5 * sin(y * 0.36), y) for y in range(-9, 10, 2)]
    draw.path(placed(bends, center, size), color, 3.6 * size)


def _dashes(center: Point, size: float, color: Color) -> None:
    """Draw a dashed road, as a terrain's sign. `size` is a tenth of the sign's radius."""
    for along in (-8.5, -2.2, 4.1):
        dash = [(along, -along), (along + 4.4, -along - 4.4)]
        draw.path(placed(dash, center, size), color, 4.4 * size)


def _grass(center: Point, size: float, color: Color) -> None:
    """Draw a tuft of grass, as a terrain's sign. `size` is a tenth of the sign's radius."""
    for foot, tip in (((-3, 8), (-8, -3)), ((0, 8), (0, -8)), ((3, 8), (8, -3))):
        draw.path(placed([foot, tip], center, size), color, 3 * size)


def _arch(center: Point, size: float, color: Color) -> None:
    """Draw an arch of rock, as a terrain's sign. `size` is a tenth of the sign's radius."""
    for number, (y, outer, inner) in enumerate(
        ((-8, 7, 0), (-3.8, 9, 3), (0.4, 8, 4), (4.6, 10, 4))
    ):
        for way in (1, -1):
            layer = [(inner, y), (outer, y), (outer, y + 4.3), (inner, y + 4.3)]
            corners = [(x * way, y) for x, y in layer[::way]]
            draw.fill(placed(corners, center, size), mixed(color, WHITE, 0.1 + 0.3 * (number % 2)))


def _peaks(center: Point, size: float, color: Color) -> None:
    """Draw snowy peaks, as a terrain's sign. `size` is a tenth of the sign's radius."""
    draw.fill(placed([(-10, 8), (-2, -9), (3, 0), (5.5, -3), (11, 8)], center, size), color)
    draw.fill(placed([(-5.3, -2), (-2, -9), (1.9, -2), (-2, -3.5)], center, size), WHITE)


def _dunes(center: Point, size: float, color: Color) -> None:
    """Draw dunes and a sun, as a terrain's sign. `size` is a tenth of the sign's radius."""
    dunes = [(-10, 8), (-10, 5), (-4, -1), (1, 3), (5, 1), (10, 5), (10, 8)]
    draw.fill(placed(dunes, center, size), color)
    draw.disc((center[0] + 4 * size, center[1] - 6 * size), 3.4 * size, color)


def _house(center: Point, size: float, color: Color) -> None:
    """Draw a house, as a terrain's sign. `size` is a tenth of the sign's radius."""
    draw.fill(placed([(-6, 0), (6, 0), (6, 8), (-6, 8)], center, size), theme.TEXT)
    draw.fill(placed([(-9, 0), (0, -9), (9, 0)], center, size), color)


def _palm(center: Point, size: float, color: Color) -> None:
    """Draw a palm, as a terrain's sign. `size` is a tenth of the sign's radius."""
    draw.path(placed([(1, 9), (0, -4)], center, size), theme.TEXT, 2.4 * size)
    for way in (1, -1):
        for frond in ([(0, -4), (4, -4), (8, 1)], [(0, -4), (3, -8), (7, -8)]):
            draw.path(placed([(x * way, y) for x, y in frond], center, size), color, 2.8 * size)


_TERRAIN_SIGNS = {
    "canyon": _arch,
    "grass": _grass,
    "mountain": _peaks,
    "desert": _dunes,
    "town": _house,
    "oasis": _palm,
    "meadow": _grass,
    "city": _castle,
    "monastery": _chapel,
    "sea": _waves,
    "river": _bends,
    "road": _dashes,
}


def recall(center: Point, radius: float, color: int, points: int) -> None:
    """Draw a disc in a player's color with "+points", for a chip that can be taken back."""
    draw.disc(center, radius * 1.34, theme.INK, 0.85)
    draw.ring(center, radius * 1.2, WHITE, radius * 0.16)
    draw.disc(center, radius, player_color(color))
    words = f"+{points}"
    size = round(radius * (1.25 if points < 10 else 1.05))
    width, height = draw.measure(words, size, bold=True)
    draw.text((center[0] - width / 2, center[1] - height / 2), words, theme.INK, size, bold=True)


def terrain_tag(marked: Point, terrain_name: str) -> None:
    """Draw a terrain's sign on a small dark disc, at the lower right of a ball or a chip."""
    center = marked[0] + 11, marked[1] + 11
    draw.disc(center, 8.5, theme.INK)
    terrain(center, 5.5, terrain_name)


def ball(center: Point, radius: float) -> None:
    """Draw the blue ball that marks a part of a tile on which a chip can be put."""
    x, y = center
    draw.disc(center, radius + 4, theme.INK, 0.75)
    draw.disc(center, radius + 2, WHITE)
    for step in range(5):
        shift = -radius * 0.08 * step
        tint = mixed(theme.BALL, WHITE, 0.11 * step - 0.1)
        draw.disc((x + shift, y + shift), radius * (1 - 0.17 * step), tint)
