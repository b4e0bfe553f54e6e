"""Each player's last tile: brackets and a note, or an arrow if it is out of sight.

They are white and gray, since a player's color on the field always means ownership.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import atan2

from hyperburg.color import WHITE
from hyperburg.engine.space import Cell
from hyperburg.screens.tile_game.field_view import Locator
from hyperburg.screens.tile_game.outlines import bracket_cell
from hyperburg.screens.tile_game.room import Vacancy
from hyperburg.ui import draw, icons, theme, widgets
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point, Rect

_WIDEST_NAME, _TEXT = 70, 12

Note = tuple[str, Point, Rect]
"""Its words, the corner that it hangs on, and its place."""


def notes_on(
    locator: Locator, vacancy: Vacancy, last: Sequence[tuple[int, Cell]], names: Sequence[str]
) -> list[Note]:
    """A note round each last tile in sight, if there is a place where it hides no sign."""
    notes, in_sight = [], locator.in_sight([cell for _, cell in last])
    for player, cell in last:
        if cell not in in_sight or not (corners := locator.corners_of(cell)):
            continue
        words = f"last: {draw.shortened(names[player], _TEXT, _WIDEST_NAME)}"
        width = draw.measure(words, _TEXT)[0] + 8
        top, bottom = min(corners, key=lambda c: c[1]), max(corners, key=lambda c: c[1])
        sides = [(top, 0, -1), (bottom, 0, 1), (max(corners), 1, 0), (min(corners), -1, 0)]
        places = (
            ((x, y), Rect(x + dx * (width / 2 + far), y + dy * (8 + far), 0, 0).centered(width, 16))
            for far in (2, 16, 32)
            for (x, y), dx, dy in sides
        )
        if place := next((each for each in places if vacancy.is_free(each[1])), None):
            vacancy.take(place[1])
            notes.append((words, *place))
    return notes


def draw_last_tiles(
    locator: Locator,
    last: Sequence[tuple[int, Cell]],
    notes: Sequence[Note],
    fly_to: Callable[[Cell], object],
) -> None:
    in_sight = locator.in_sight([cell for _, cell in last])
    for player, cell in last:
        if direction := locator.direction_to(cell):
            _draw_pointer(locator.rect, direction, player, partial(fly_to, cell))
        elif cell in in_sight:
            bracket_cell(locator, cell)
    for words, corner, rect in notes:
        draw.path([corner, rect.middle], WHITE, 1.2, 0.8)
        draw.box(rect, theme.CONTROL, 8)
        draw.text((rect.x + 4, rect.y + 2), words, theme.TEXT, _TEXT)


def draw_arrow(center: Point, angle: float, pointed: bool = False) -> None:
    draw.disc(center, 15, WHITE if pointed else theme.MUTED)
    icons.arrow(center, 9, angle, theme.INK)


def _draw_pointer(field: Rect, direction: Point, player: int, on_click: widgets.Deed) -> None:
    (right, down), inner = direction, field.inset(24, 110)
    reach = max(abs(right) / inner.width, abs(down) / inner.height, 1e-6) * 2
    x, y = inner.middle[0] + right / reach, inner.middle[1] + down / reach
    place = Rect(x, y, 0, 0).centered(30, 30)
    if below := [cover.bottom for cover in frame.covers if cover.overlaps(place)]:
        place = place._replace(y=max(below) + 4)
    frame.covers.append(place)
    item = widgets.item(f"last tile {player}", place, on_click, "A last tile lies this way (L)")
    draw_arrow(place.middle, atan2(down, right), item.pointed)
