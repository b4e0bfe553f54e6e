"""The markers over a surface: every chip, and at most four pointers to what is out of sight."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.land.chips import ChipMarker, markers_on_rim, markers_on_tiles
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.land.rim import ALL_DIRECTIONS, spread_along_rim
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.text.terrains import Whose, feature_phrase
from hyperburg.text.translation import tr

MAX_POINTERS = 4
POINTER_RADIUS = 16

_POINTER_SPACING = 52
_POINTER_INSET = 29
_BEAK = (25, 11 + 10j, 11 - 10j)
_SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_MAX_SPACES_COMPARED = 50
_ENOUGH_SPACES = 3
"""With fewer white spaces in sight, a move would look forced, so a pointer leads to another."""


class PointerKind(Enum):
    """What a pointer on the rim leads to."""

    LAST_TILE = auto()
    SPACE = auto()
    GAP = auto()
    FEATURE = auto()


class Destination(NamedTuple):
    """Something out of sight that a pointer leads to."""

    kind: PointerKind
    cell: Cell
    color: int | None = None
    """The index in `PLAYER_LOOKS` of the player whose tile or feature this is."""
    terrain: str = ""


class RimPointer(NamedTuple):
    """A pointer as it is drawn. `direction` is a unit vector in the window, with y down."""

    name: str
    destination: Destination
    point: Point
    direction: complex

    @property
    def rect(self) -> Rect:
        """The square in the window that the pointer's disc fills."""
        return Rect(*self.point, 0, 0).centered(2 * POINTER_RADIUS, 2 * POINTER_RADIUS)


class LandMarkers:
    """Places the chips and the pointers, again whenever the picture has changed."""

    def __init__(self, viewport: LandViewport) -> None:
        self._viewport = viewport
        self.legal_numbers: Numbers = np.zeros(0, np.intp)
        """The numbers of the cells where the tile in hand fits."""
        self._own_features: list[tuple[Feature, Cell]] = []
        """The viewer's features that have a gap which the tile fits, each with that gap."""
        self._stamp: object = None
        self._chips: dict[Chip, ChipMarker] = {}
        self._pointers: list[RimPointer] = []

    @property
    def chips(self) -> dict[Chip, ChipMarker]:
        """A dict from each chip to its `ChipMarker`, on its tile or the rim, in drawing order."""
        self._place_markers()
        return self._chips

    @property
    def pointers(self) -> list[RimPointer]:
        """The buttons on the picture's rim that lead out of sight, the most important first."""
        self._place_markers()
        return self._pointers

    def start_turn(self, legal_spaces: Sequence[Cell], assists: bool) -> None:
        """Store where the tile fits, and if the view `assists`, which of the viewer's gaps."""
        viewport = self._viewport
        position = viewport.stage.position
        self.legal_numbers = viewport.stage.numbers_of(legal_spaces)
        self._stamp = None
        legal = set(legal_spaces if assists else ())
        self._own_features = []
        for feature in position.held():
            if feature.has_chip_of(viewport.viewer) and feature.kind.complete:
                fitted = (gap for gap in position.gaps.of(feature) if gap in legal)
                if (gap := next(fitted, None)) is not None:
                    self._own_features.append((feature, gap))

    def _place_markers(self) -> None:
        """Recompute where the chips and the pointers are, if the picture has changed."""
        viewport = self._viewport
        visible = viewport.visible
        last_tile = viewport.highlight.last_tile
        stamp = visible.stamp, viewport.rect, viewport.panels, viewport.close_up, last_tile
        if stamp == self._stamp:
            return
        self._stamp = stamp
        chips = [chip for chip in viewport.stage.chips if chip.cell != visible.hidden]
        if viewport.close_up:
            shown = {chip for feature in viewport.close_up.features for chip in feature.chips}
            chips = [chip for chip in chips if chip in shown]
        covered = [viewport.area_of(panel) for panel in viewport.panels]
        on_tiles = {
            marker.chip: marker
            for marker in markers_on_tiles(visible, viewport.viewer, covered)
            if marker.chip in chips
        }
        destinations = list(islice(self._destinations(), MAX_POINTERS))
        self._pointers = self._pointers_to(destinations)
        covered += [viewport.area_of(pointer.rect) for pointer in self._pointers]
        unseen = [chip for chip in chips if chip not in on_tiles]
        on_rim = markers_on_rim(visible, unseen, viewport.viewer, covered)
        self._chips = {marker.chip: marker for marker in on_rim} | on_tiles

    def _destinations(self) -> Iterator[Destination]:
        """Yield a `Destination` for each thing out of sight that earns a pointer, the chief first.

        These are a close-up's gaps and spaces, or else the last tile, a space, and the viewer's
        gaps that the tile fits.
        """
        viewport = self._viewport
        position = viewport.stage.position
        chart = viewport.chart
        if close_up := viewport.close_up:
            for cell in dict.fromkeys([*close_up.gaps, *close_up.spaces]):
                if self._lies_beyond_rim(cell, chart.min_for_signs):
                    kind = PointerKind.SPACE if cell in close_up.spaces else PointerKind.GAP
                    yield Destination(kind, cell)
            return
        last_tile = viewport.highlight.last_tile
        if last_tile in position.field.tiles and self._lies_beyond_rim(
            last_tile, chart.min_readable
        ):
            yield Destination(PointerKind.LAST_TILE, last_tile, self._color_of_tile(last_tile))
        space = self.nearest_unseen_space(_ENOUGH_SPACES)
        if space is not None:
            yield Destination(PointerKind.SPACE, space)
        for feature, cell in self._own_features:
            if self._lies_beyond_rim(cell, chart.min_for_signs):
                assert viewport.viewer is not None
                color = position.colors[viewport.viewer]
                yield Destination(PointerKind.FEATURE, cell, color, feature.terrain)

    def _lies_beyond_rim(self, cell: Cell, min_prominence: float) -> bool:
        """Return whether a cell is out of the picture, or has shrunk away toward the rim.

        On a flat board a small cell is still in its place, and a pointer would lead past it.
        """
        is_flat = self._viewport.chart.can_show_everything
        return not self._viewport.shows(cell, 0 if is_flat else min_prominence)

    def _color_of_tile(self, cell: Cell) -> int | None:
        """Return the color index of whoever laid a cell's tile, or None for the start tile."""
        position = self._viewport.stage.position
        for turn in reversed(range(len(position.steps))):
            move = position.steps[turn].move
            if move and move.at == cell:
                return position.colors[turn % position.players]
        return None

    def nearest_unseen_space(self, enough: int, preferred: Sequence[Cell] = ()) -> Cell | None:
        """Return the nearest cell out of sight where the tile fits, unless `enough` are in sight.

        If there are any `preferred` cells, the nearest of those is returned. The result is None too
        if no such cell is out of sight, or the cells are too small for signs.
        """
        chart = self._viewport.chart
        visible = self._viewport.visible
        rows = visible.rows_of(self.legal_numbers, chart.min_visible)
        seen = visible.numbers[rows[visible.in_picture[rows]]]
        if len(seen) >= min(enough, len(self.legal_numbers)) or not visible.has_room_for_signs:
            return None
        numbers = self.legal_numbers[~np.isin(self.legal_numbers, seen)]
        if preferred:
            numbers = chart.stage.numbers_of(preferred)
        in_view = visible.numbers[visible.rows_of(numbers)]
        candidates = (in_view if len(in_view) else numbers)[:_MAX_SPACES_COMPARED].tolist()
        nearest: int = min(candidates, key=lambda number: chart.heading_to(number).distance)
        return chart.stage.tree.cells[nearest]

    def _pointers_to(self, destinations: list[Destination]) -> list[RimPointer]:
        """Return a pointer for each destination, spread along the rim and clear of the panels."""
        if not destinations:
            return []
        viewport = self._viewport
        chart = viewport.chart
        numbers = [viewport.stage.tree.numbers[each.cell] for each in destinations]
        directions = np.array([chart.heading_to(number).direction for number in numbers])
        rim = chart.rim_points(ALL_DIRECTIONS, _POINTER_INSET)
        covered = [viewport.area_of(panel) for panel in viewport.panels]
        points = spread_along_rim(rim, directions, _POINTER_SPACING, covered)
        return [
            RimPointer(
                f"pointer {index}",
                destination,
                viewport.to_window(complex(points[index])),
                complex(directions[index]).conjugate(),
            )
            for index, destination in enumerate(destinations)
        ]


def draw_pointer(pointer: RimPointer, go_to: Callable[[Cell], object]) -> None:
    """Draw a pointer as a button: a disc with a sign in it, and a beak that shows the way."""
    destination = pointer.destination
    middle = pointer.point
    frame.cover(pointer.rect)
    on_click = partial(go_to, destination.cell)
    item = widgets.item(pointer.name, pointer.rect, on_click, _tip_for(destination))
    color = theme.TEXT if destination.color is None else PLAYER_LOOKS[destination.color].color
    beak = [complex(*middle) + pointer.direction * corner for corner in _BEAK]
    draw.disc(middle, POINTER_RADIUS + 1.5, theme.INK)
    draw.fill([(corner.real, corner.imag) for corner in beak], color)
    draw.disc(middle, POINTER_RADIUS, color)
    draw.disc(middle, POINTER_RADIUS - 2.2, theme.HOVER if item.pointed else theme.PANEL)
    square = icons.placed(_SQUARE, middle, 6.5)
    if destination.kind is PointerKind.FEATURE:
        badges.terrain(middle, 8.5, destination.terrain)
    elif destination.kind is PointerKind.GAP:
        draw.dashed_path(square, theme.MUTED, 1.5, closed=True, dash=3.5, gap=3)
    elif destination.color is None:
        draw.fill(square, WHITE, 0.3)
        draw.path(square, WHITE, 1.5, closed=True)
    else:
        badges.star(middle, 10, destination.color)


def _tip_for(destination: Destination) -> str:
    """Return the tooltip of a pointer on the rim."""
    if destination.kind is PointerKind.LAST_TILE:
        return tr("The last tile lies in this direction. Click to go there.")
    if destination.kind is PointerKind.SPACE:
        return tr("Your tile fits a space in this direction. Click to go there.")
    if destination.kind is PointerKind.GAP:
        return tr("There is a gap in this direction. Click to go there.")
    feature = feature_phrase(destination.terrain, Whose.YOURS)
    return tr("Your tile fits {feature} in this direction. Click to go there.", feature=feature)
