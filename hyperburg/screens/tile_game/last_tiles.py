"""Each player's last tile: brackets and a tag, or an arrow if it is out of sight."""

from collections.abc import Callable, Sequence
from functools import partial
from math import atan2

import numpy as np

from hyperburg.rules.space import Cell
from hyperburg.scene.palette import PLAYER_LOOKS, WHITE
from hyperburg.screens.tile_game import camera_pad
from hyperburg.screens.tile_game.field_view import FieldView
from hyperburg.screens.tile_game.outlines import FACE_CORNERS, bracket_cell
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect

_WIDEST_NAME = 64


def draw_last_tiles(
    field: FieldView,
    last: Sequence[tuple[int, Cell]],
    names: Sequence[str] | None,
    marks: Sequence[Point],
    fly_to: Callable[[Cell], object],
) -> None:
    """Each in its player's color, tagged if names are given. Arrows point to those out of sight."""
    taken = [Rect(*point, 0, 0).centered(24, 24) for point in (*field.star_points(), *marks)]
    side, rect = 0.8 * field.cell_size, field.rect
    middles = field.points_of([cell for _, cell in last]) if last else None
    taken += [Rect(*point, 0, 0).centered(side, side) for point in middles or ()]
    taken += [camera_pad.rect_in(rect), *field.notes]
    for way in (-1, 1):  # Beyond the field's edges a tag would be cut off.
        taken.append(rect._replace(x=rect.x + way * rect.width))
        taken.append(rect._replace(y=rect.y + way * rect.height))
    slab, tagged = field.stage.chunks.slab, []
    for player, cell in last:
        if not field.lens.sees(cell):
            _draw_pointer(field, cell, player, partial(fly_to, cell))
        elif (not slab or slab.holds(cell)) and (corners := field.points_of(FACE_CORNERS + cell)):
            bracket_cell(field, cell, PLAYER_LOOKS[player].color)
            tagged.append((player, corners))
    for player, corners in tagged:  # After all the brackets, so that none crosses a tag.
        if names:
            taken.append(_tag_last_tile(corners, player, names[player], taken))


def _tag_last_tile(corners: list[Point], player: int, name: str, taken: list[Rect]) -> Rect:
    """Above the tile, or else wherever round it the tag hides no other sign."""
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
    icons.star((rect.x + 10, rect.middle[1]), 5.5, player, theme.INK)
    draw.text((rect.x + 19, rect.y + 2), text, theme.INK, 13)
    return rect


def _draw_pointer(field: FieldView, cell: Cell, player: int, on_click: widgets.Deed) -> None:
    right, up, _ = field.lens.basis @ (np.array(cell) - field.camera.pose.target)
    inner = field.rect.inset(30, 110)
    reach = max(abs(right) / inner.width, abs(up) / inner.height, 1e-6) * 2
    x, y = inner.middle[0] + right / reach, inner.middle[1] - up / reach
    place, color = Rect(x, y, 0, 0).centered(34, 34), PLAYER_LOOKS[player].color
    frame.covers.append(place)
    pointed = widgets.item(
        f"Last tile {player}", place, on_click, "A last tile lies this way (L)"
    ).pointed
    draw.disc((x, y), 17, WHITE if pointed else color)
    icons.arrow((x, y), 10, atan2(-up, right), theme.INK)
    draw.disc((x + 13, y + 13), 9, theme.INK)
    icons.star((x + 13, y + 13), 7, player)
