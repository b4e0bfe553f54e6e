"""Each player's last tile: brackets and a note, or an arrow if it is out of sight.

They are white and gray, since a player's color on the field always means ownership.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import atan2

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE
from hyperburg.gui.screens.tile_game.field_view import Locator
from hyperburg.gui.screens.tile_game.outlines import bracket_cell
from hyperburg.gui.screens.tile_game.room import Room, Vacancy
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect

_WIDEST_NAME = 70
_TEXT = 12
_HEIGHT = 16

Note = tuple[str, Point, Rect]
"""Its words, the point inside its cell that it hangs on, and its place."""


def notes_on(
    locator: Locator, vacancy: Vacancy, last: Sequence[tuple[int, Cell]], names: Sequence[str]
) -> list[Note]:
    """A note beside each last tile in sight, if there is a place where it hides no sign."""
    notes = []
    in_sight = locator.in_sight([cell for _, cell in last])
    for player, cell in last:
        if cell not in in_sight:
            continue
        words = f"last: {draw.shortened(names[player], _TEXT, _WIDEST_NAME)}"
        beside = _places_beside(locator, cell, draw.measure(words, _TEXT)[0] + 8)
        if places := list(islice((each for each in beside if vacancy.is_free(each[1])), 4)):
            hidden = locator.hidden_by([rect for _, rect in places])
            point, rect = places[hidden.index(min(hidden))]
            vacancy.take(rect)
            notes.append((words, point, rect))
    return notes


def _places_beside(locator: Locator, cell: Cell, width: float) -> Iterator[tuple[Point, Rect]]:
    """Across the middles of a cell's outer edges, and never a corner, which other cells share."""
    middle = complex(*(locator.point_of(cell) or (0, 0)))
    halves = ((edge[(len(edge) - 1) // 2], edge[len(edge) // 2]) for edge in locator.edges_of(cell))
    ways = [(complex(*a) + complex(*b)) / 2 - middle for a, b in halves]
    outer = [way for way in ways if abs(way) > 0.6 * max(map(abs, ways))]
    for far in (3, 18):
        for way in sorted(outer, key=lambda way: (-round(abs(way.imag) / abs(way), 1), way.imag)):
            out = way / abs(way)
            clear = min(width / 2 / (abs(out.real) or 1e-9), _HEIGHT / 2 / (abs(out.imag) or 1e-9))
            inside = middle + 0.55 * way
            at = middle + way + out * (clear + far)
            yield (inside.real, inside.imag), Rect(at.real, at.imag, 0, 0).centered(width, _HEIGHT)


def draw_last_tiles(
    locator: Locator,
    room: Room,
    last: Sequence[tuple[int, Cell]],
    fly_to: Callable[[Cell], object],
) -> None:
    in_sight = locator.in_sight([cell for _, cell in last])
    for player, cell in last:
        if direction := locator.direction_to(cell):
            _draw_pointer(room, direction, player, partial(fly_to, cell))
        elif cell in in_sight:
            bracket_cell(locator, cell)


def draw_notes(notes: Sequence[Note]) -> None:
    for words, point, rect in notes:
        for color, width in ((theme.INK, 3.4), (WHITE, 1.4)):
            draw.path([point, rect.middle], color, width, 0.85)
            draw.disc(point, width / 2 + 2, color)
        draw.box(rect, theme.CONTROL, 8)
        draw.text((rect.x + 4, rect.y + 2), words, theme.TEXT, _TEXT)


def draw_arrow(center: Point, angle: float, pointed: bool = False) -> None:
    draw.disc(center, 15, WHITE if pointed else theme.MUTED)
    icons.arrow(center, 9, angle, theme.INK)


def _draw_pointer(room: Room, direction: Point, player: int, on_click: widgets.Callback) -> None:
    (right, down) = direction
    inner = room.rect.inset(24, 110)
    reach = max(abs(right) / inner.width, abs(down) / inner.height, 1e-6) * 2
    x, y = inner.middle[0] + right / reach, inner.middle[1] + down / reach
    place = Rect(x, y, 0, 0).centered(30, 30)
    covers = *room.covers, *frame.covers  # The scoreboard is drawn later, and other arrows before.
    while below := [cover.bottom for cover in covers if cover.overlaps(place)]:
        place = place._replace(y=max(below) + 4)
    frame.cover(place)
    item = widgets.item(f"last tile {player}", place, on_click, "A last tile lies this way (L)")
    draw_arrow(place.middle, atan2(down, right), item.pointed)
