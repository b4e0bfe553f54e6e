"""Each player's last tile: brackets and a tag, or an arrow if it is out of sight."""

from collections.abc import Callable, Sequence
from functools import partial
from math import atan2

from hyperburg.color import WHITE
from hyperburg.engine.space import Cell
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.tile_game.field_view import Locator
from hyperburg.screens.tile_game.outlines import bracket_cell
from hyperburg.screens.tile_game.room import Room
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect

_WIDEST_NAME = 64


def draw_last_tiles(
    locator: Locator,
    room: Room,
    last: Sequence[tuple[int, Cell]],
    names: Sequence[str] | None,
    marks: Sequence[Point],
    fly_to: Callable[[Cell], object],
) -> None:
    """Draw each in its player's color, tagged if names are given, clear of the `marks`."""
    taken = [Rect(*point, 0, 0).centered(24, 24) for point in (*locator.chip_points(), *marks)]
    rect, in_sight = locator.rect, locator.in_sight([cell for _, cell in last])
    for cell, middle in in_sight.items():
        side = 0.8 * locator.size_of(cell)
        taken.append(Rect(*middle, 0, 0).centered(side, side))
    taken += room.covers
    for way in (-1, 1):  # Beyond the field's edges a tag would be cut off.
        taken.append(rect._replace(x=rect.x + way * rect.width))
        taken.append(rect._replace(y=rect.y + way * rect.height))
    tagged = []
    for player, cell in last:
        if direction := locator.direction_to(cell):
            _draw_pointer(rect, direction, player, partial(fly_to, cell))
        elif cell in in_sight and (corners := locator.corners_of(cell)):
            bracket_cell(locator, cell, PLAYER_LOOKS[player].color)
            tagged.append((player, corners))
    for player, corners in tagged:  # After all the brackets, so that none crosses a tag.
        if names:
            taken.append(_tag_last_tile(corners, player, names[player], taken))


def _tag_last_tile(corners: list[Point], player: int, name: str, taken: list[Rect]) -> Rect:
    """Draw a tag above the tile, or else wherever round it the tag hides no other sign."""
    text = f"last: {name}" if draw.measure(name, 13)[0] <= _WIDEST_NAME else "last"
    width, color = draw.measure(text, 13)[0] + 24, PLAYER_LOOKS[player].color
    top, bottom = min(corners, key=lambda c: c[1]), max(corners, key=lambda c: c[1])
    left, right = min(corners), max(corners)
    sides = [(top, 0, -1), (bottom, 0, 1), (right, 1, 0), (left, -1, 0)]
    places = [
        ((x, y), Rect(x + dx * (width / 2 + far), y + dy * (9 + far), 0, 0).centered(width, 18))
        for far in (10, 26, 44)
        for (x, y), dx, dy in sides
    ]
    free = (place for place in places if not any(map(place[1].overlaps, taken)))
    corner, rect = next(free, places[0])
    draw.path([corner, rect.middle], color, 1.6)
    draw.box(rect, color, 5)
    badges.star((rect.x + 10, rect.middle[1]), 5.5, player, theme.INK)
    draw.text((rect.x + 19, rect.y + 2), text, theme.INK, 13)
    return rect


def _draw_pointer(field: Rect, direction: Point, player: int, on_click: widgets.Deed) -> None:
    (right, down), inner = direction, field.inset(30, 110)
    reach = max(abs(right) / inner.width, abs(down) / inner.height, 1e-6) * 2
    x, y = inner.middle[0] + right / reach, inner.middle[1] + down / reach
    place, color = Rect(x, y, 0, 0).centered(34, 34), PLAYER_LOOKS[player].color
    frame.covers.append(place)
    pointed = widgets.item(
        f"last tile {player}", place, on_click, "A last tile lies this way (L)"
    ).pointed
    draw.disc((x, y), 17, WHITE if pointed else color)
    icons.arrow((x, y), 10, atan2(down, right), theme.INK)
    draw.disc((x + 13, y + 13), 9, theme.INK)
    badges.star((x + 13, y + 13), 7, player)
