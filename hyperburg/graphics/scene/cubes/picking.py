"""What a player sees along a line of sight. It asks the same triangles that are drawn."""

from collections.abc import Iterator, Sequence
from math import floor
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import CENTER, DIRECTIONS, FACES, sides
from hyperburg.graphics.scene.cubes.forms import AXES, PieceShape
from hyperburg.graphics.scene.cubes.layers import Detail, Part
from hyperburg.graphics.scene.cubes.mesh import Placed, placed_tile
from hyperburg.graphics.scene.cubes.models.table import terrain_model
from hyperburg.graphics.scene.cubes.parts import anchor_of
from hyperburg.graphics.scene.cubes.rays import Ray, cells_along, distances_to
from hyperburg.graphics.scene.cubes.stage import BaseStage
from hyperburg.graphics.scene.cubes.tile_sets import pieces_by_zone, pieces_of
from hyperburg.graphics.scene.geometry import Floats, unit
from hyperburg.graphics.scene.lens import Lens

_CROSS = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
_SAMPLES = 0.27 * (np.indices((3, 3)).reshape(2, -1).T - 1)
"""The points of a cell that are looked for, across and up from its middle."""
_MOST_HIDDEN = 4
"""A cell counts as visible while at most so many of those points are hidden."""
_GRID = 22
"""A tile's pieces are looked for with so many rays across, and as many up."""
_NEAR_AN_END = 0.14
"""A point of a piece belongs to an end if it is this far from the middle toward that face."""


class Hit(NamedTuple):
    """Where a ray meets something. `piece` is None for a town or a tuft of turf."""

    cell: Cell
    piece: Piece | None
    distance: float


def piece_under(ray: Ray, stage: BaseStage, slack: float = 0.0) -> tuple[Cell, Piece] | None:
    """Return the cell and the piece that are seen first along a ray, or None.

    The ray may miss by `slack` cells. The result is also None if a town that is in no piece, or a
    tuft of turf, is in front.
    """
    hit = first_hit(ray, stage, slack)
    return (hit.cell, hit.piece) if hit and hit.piece else None


def first_hit(ray: Ray, stage: BaseStage, slack: float = 0.0) -> Hit | None:
    """Return a `Hit` for the nearest piece, town or turf along a ray, or None if there is none.

    The ray may miss by `slack` cells. Tiles that are cut away are ignored.
    """
    origin, direction = ray
    origins = origin + slack * _CROSS @ _perpendiculars(direction)
    for cell, _ in cells_along(ray, stage.chunks):
        if _is_shown(cell, stage):
            placed = stage.chunks.placed_on(cell, _picking_detail(stage.plain))
            distances = {
                slot: float(distances_to(parts, origins - cell, direction).min())
                for slot, parts in _parts_by_slot(placed).items()
            }
            slot = min(distances, key=distances.__getitem__)
            if distances[slot] < np.inf:
                return Hit(cell, pieces_by_zone(stage.chunks.tiles[cell])[slot], distances[slot])
    return None


def cell_to_build_on(ray: Ray, stage: BaseStage, slack: float = 0.0) -> Cell | None:
    """Return the empty cell that a click along a ray means, or None if it means none.

    That is the cell beyond a piece's open end that is seen there, or else the cell in front of the
    first tile that the ray enters. If the ray enters none, it is the cell in a slice's middle
    layer. Whether a tile may be laid there is not checked.
    """
    panes = list(_panes_along(ray, stage))
    hit = first_hit(ray, stage, slack) if panes else None
    for pane in panes:
        if hit and pane.distance > hit.distance + 0.05:
            break
        if _is_within_frame(pane, ray, stage, slack):
            return pane.outside
    if hit and (beyond := _cell_beyond_end(hit, ray, stage)):
        return beyond
    return next(
        (pane.outside for pane in panes if pane.is_entered), _cell_in_slice_plane(ray, stage)
    )


def is_unhidden(cell: Cell, lens: Lens, stage: BaseStage) -> bool:
    """Whether most of the middle of a cell can be seen past the models of the nearer tiles."""
    toward_eye = unit(lens.eye - cell)
    origins = cell + _SAMPLES @ _perpendiculars(toward_eye)
    offsets = stage.chunks.points - cell
    along = offsets @ toward_eye
    aside = np.linalg.norm(offsets - along[:, None] * toward_eye, axis=1)
    up_to_cutaway = lens.project(cell)[2] - lens.near
    near_line = np.flatnonzero((along > 0) & (along < up_to_cutaway) & (aside < 1))
    hidden = np.zeros(len(origins), bool)
    for index in near_line[np.argsort(aside[near_line])]:
        other = tuple(stage.chunks.points[index].astype(int).tolist())
        if _is_shown(other, stage):
            placed = stage.chunks.placed_on(other, _picking_detail(stage.plain))
            hidden |= distances_to(_drawn_parts(placed), origins - other, toward_eye) < np.inf
            if hidden.sum() > _MOST_HIDDEN:
                return False
    return True


def visible_middles(tile: Tile, cell: Cell, toward_eye: Floats, plain: bool) -> dict[Piece, Floats]:
    """Return a dict from each piece of a lone tile to a point in the middle of its visible part.

    The points are in space, for the tile on `cell`. A piece that the tile's other pieces hide
    altogether gets the middle of its own outline.
    """
    steps = np.linspace(-0.75, 0.75, _GRID)
    grid = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    origins = grid @ _perpendiculars(toward_eye) + toward_eye
    parts = _parts_by_slot(placed_tile(cell, -1, tile, FACES, _picking_detail(plain)))
    distances = {slot: distances_to(parts[slot], origins, -toward_eye) for slot in parts}
    nearest = np.min(list(distances.values()), axis=0)
    middles = {}
    for piece in pieces_of(tile):
        own = distances[piece.zones[0]]
        covered = own < np.inf
        seen = covered & (own <= nearest)
        rays = np.flatnonzero(seen if seen.any() else covered)
        if len(rays):
            squares = ((grid[rays, None] - grid[rays]) ** 2).sum(axis=2)
            best = rays[np.exp(-squares / 0.08).sum(axis=1).argmax()]
            middles[piece] = origins[best] - own[best] * toward_eye + cell
        else:
            middles[piece] = anchor_of(piece) + cell
    return middles


class _Pane(NamedTuple):
    """An outer face that a ray crosses, into a tile or out of it."""

    cell: Cell
    face: int
    distance: float
    is_entered: bool

    @property
    def outside(self) -> Cell:
        """The cell on the pane's outer side."""
        return sides(self.cell)[self.face][0]


def _panes_along(ray: Ray, stage: BaseStage) -> Iterator[_Pane]:
    """Yield a `_Pane` wherever a ray passes between a shown tile and a cell with none shown.

    The nearest comes first.
    """
    before = None
    was_shown = False
    for cell, distance in cells_along(ray, stage.chunks):
        is_shown = _is_shown(cell, stage)
        if before is not None and is_shown != was_shown:
            inside, outside = (cell, before) if is_shown else (before, cell)
            face = DIRECTIONS.index(tuple(np.subtract(outside, inside).tolist()))
            yield _Pane(inside, face, distance, is_shown)
        before = cell
        was_shown = is_shown


def _is_within_frame(pane: _Pane, ray: Ray, stage: BaseStage, slack: float) -> bool:
    """Whether a ray crosses a tile's outer face inside the frame that marks a piece's open end.

    A frame around a whole face is mostly clear glass, and does not count. A region's does, from
    outside: every side has one, and a click would otherwise go through to some far side.
    """
    piece = pieces_by_zone(stage.chunks.tiles[pane.cell])[pane.face]
    if not piece or pane.outside in stage.position.field.tiles:
        return False
    if piece not in stage.chunks.only.get(pane.cell, [piece]):
        return False
    model = terrain_model(piece.kind)
    if model.fills_zones and not (pane.is_entered and model.form is PieceShape.SHELL):
        return False
    from_middle = ray[0] + ray[1] * pane.distance - pane.cell - AXES[pane.face] / 2
    return bool(np.abs(from_middle).max() <= model.frame.half + slack)


def _cell_beyond_end(hit: Hit, ray: Ray, stage: BaseStage) -> Cell | None:
    """Return the empty cell that a piece opens onto near where it was hit, if there is one."""
    if not hit.piece:
        return None
    reach = AXES @ (ray[0] + ray[1] * hit.distance - hit.cell)
    neighbors = sides(hit.cell)
    ends = [face for face in hit.piece.faces if reach[face] > _NEAR_AN_END]
    if not ends:
        return None
    beyond = neighbors[max(ends, key=reach.__getitem__)][0]
    return None if beyond in stage.position.field.tiles else beyond


def _cell_in_slice_plane(ray: Ray, stage: BaseStage) -> Cell | None:
    """Return the cell where a ray meets the middle layer of a slice, or None without a slice."""
    origin, direction = ray
    slab = stage.chunks.slab
    if not slab or abs(direction[slab.axis]) < 1e-6:
        return None
    distance = (slab.low + (slab.thickness - 1) // 2 - origin[slab.axis]) / direction[slab.axis]
    cell = tuple(floor(value + 0.5) for value in origin + direction * distance)
    return cell if distance > 0 else None


def _is_shown(cell: Cell, stage: BaseStage) -> bool:
    """Whether the picture has a tile on a cell."""
    return cell in stage.chunks.tiles and not stage.is_cut_away(cell)


def _picking_detail(plain: bool) -> Detail:
    """Return the simplest level of detail that has the same outline as what is drawn."""
    return Detail.FINE_ZONES if plain else Detail.ROUGH_MODELS


def _drawn_parts(placed: Placed) -> list[Part]:
    """Return the parts of a tile, without those on faces that are covered."""
    open_faces = placed.open_faces
    return [part for part in placed.parts if part.open_face is None or part.open_face in open_faces]


def _parts_by_slot(placed: Placed) -> dict[int, Sequence[Part]]:
    """Return a tile's drawn parts, grouped by the first zone of their piece or by `CENTER`."""
    parts = _drawn_parts(placed)
    slots = {part.slot for part in parts if part.slot < CENTER} | {CENTER}
    return {slot: [part for part in parts if part.slot == slot] for slot in slots}


def _perpendiculars(direction: Floats) -> Floats:
    """Return two unit vectors at right angles to a direction and to each other, as rows."""
    first = unit(np.cross(direction, AXES[2 * np.abs(direction).argmin()]))
    return np.array([first, np.cross(direction, first)])
