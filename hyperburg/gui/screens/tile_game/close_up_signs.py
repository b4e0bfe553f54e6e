"""The signs in the close-up: dashed gaps with the sides that they need, and white spaces."""

from collections.abc import Iterator
from math import dist

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.palette import CLASH
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.board_view import Locator
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Point
from hyperburg.play.advice.close_up import CloseUp
from hyperburg.text.translation import tr

_SMALLEST_WITH_SIDES = 46
"""In points. A smaller gap has no room for the signs of its sides."""
_ROOM_FOR_A_LABEL = 34
"""In points. A label stays this far from the signs of the sides, so that it hides none."""


def draw_close_up(
    locator: Locator, position: Position, close_up: CloseUp, ghost: Cell | None, is_down: bool
) -> None:
    """Draw a close-up's dashed gaps, and a white space on each cell where the tile fits.

    The gaps are numbered and show the terrains that they need. The ghost's cell is left clear,
    and once the tile `is_down` only the gaps' shapes remain.
    """
    for gap in close_up.gaps:
        if gap.cell != ghost:
            outlines.fill_cell(locator, gap.cell, outlines.GAP_COLOR, 0.08)
            outlines.dash_cell(locator, gap.cell, outlines.GAP_COLOR if gap.odds else CLASH, 1.6)
    for cell in close_up.openings:
        if cell != ghost and not is_down:
            outlines.draw_space(locator, cell, _space_size(position))
    for number, gap in enumerate(close_up.gaps, close_up.first_number):
        if gap.cell != ghost and not is_down:
            _draw_sides(locator, position, gap.cell)
            _draw_label(locator, position, gap.cell, tr("Gap {number}", number=number))


def opening_at(
    locator: Locator, position: Position, close_up: CloseUp, point: Point
) -> Cell | None:
    """Return the cell of the white space under a window point, or None.

    Of several, the one whose middle is closest to the point is taken.
    """
    middles = locator.in_sight(list(close_up.openings))
    near = [
        (dist(point, middle), cell)
        for cell, middle in middles.items()
        if dist(point, middle) < 0.7 * locator.size_of(cell) * _space_size(position)
    ]
    return min(near)[1] if near else None


def _space_size(position: Position) -> float:
    """Return how much of its cell a white space fills. A cube is small, to hide little."""
    return 0.8 if position.rules.space.dimensions == 2 else 0.42


def _draw_label(locator: Locator, position: Position, gap: Cell, label: str) -> None:
    """Draw a gap's label in its middle, or under it if a side's sign is in the way."""
    middle = locator.in_sight([gap]).get(gap)
    signs = _side_signs(locator, position, gap)
    is_large = locator.size_of(gap) >= _SMALLEST_WITH_SIDES
    if middle and is_large and all(dist(middle, at) >= _ROOM_FOR_A_LABEL for _, at in signs):
        outlines.draw_label(middle, label, theme.TEXT)
    else:
        outlines.label_cell(locator, gap, label, theme.TEXT)


def _draw_sides(locator: Locator, position: Position, gap: Cell) -> None:
    """Draw the icon of the terrain that each side of a gap needs, unless the gap is too small."""
    middle = locator.point_of(gap)
    if not middle or locator.size_of(gap) < _SMALLEST_WITH_SIDES:
        return
    for terrain, point in _side_signs(locator, position, gap):
        draw.path([middle, point], WHITE, 1.5, 0.6)
        draw.disc(point, 12, theme.INK, 0.9)
        draw.ring(point, 12, outlines.GAP_COLOR, 1.2)
        badges.terrain(point, 7, terrain)


def _side_signs(locator: Locator, position: Position, gap: Cell) -> Iterator[tuple[str, Point]]:
    """Yield each terrain that a gap needs, with the middle of the side that needs it."""
    rules = position.rules
    need = position.field.needs.get(gap, 0)
    for face in rules.space.faces:
        terrain = rules.matching.needed(need, face)
        if terrain and (point := locator.face_point(gap, face)):
            yield terrain, point
