"""What lies under the pointer. Walking the grid costs the same on a field of any size."""

from collections.abc import Callable, Iterator
from math import floor, inf, remainder, tau

import numpy as np

from hyperburg.core.engine.kinds import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.core.spaces.cubic import CENTER
from hyperburg.graphics.scene.cubes.chunks import Chunks
from hyperburg.graphics.scene.cubes.forms import PieceShape, holds
from hyperburg.graphics.scene.cubes.models.table import terrain_model
from hyperburg.graphics.scene.cubes.parts import CORE, paths_of
from hyperburg.graphics.scene.cubes.tile_sets import pieces_of
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Pose, toward_eye

Ray = tuple[Floats, Floats]

_BEYOND = np.array([[-1.6], [1.6]])  # The open cells lie one farther out than the tiles.
# Never along an axis: from there cells line up, and the field looks flat.
_YAWS = [quarter * tau / 4 + turn for quarter in range(4) for turn in (0.35, 0.62, 0.95, 1.22)]
_PITCHES = -0.4, 0.25, 0.45, 0.9
_TUBE_REACH = 0.09
_BUILDING_REACH = 0.22


def cells_along(ray: Ray, chunks: Chunks) -> Iterator[tuple[Cell, float]]:
    """The cells that a ray passes within the field's bounds, each with the way gone to enter it."""
    origin = ray[0]
    direction = _never_zero(ray[1])
    walls = (chunks.bounds + _BEYOND - origin) / direction
    gone = max(0.0, float(walls.min(axis=0).max()))
    end = float(walls.max(axis=0).min())
    start = (origin + direction * gone).tolist()
    heading = direction.tolist()
    cell = [floor(value + 0.5) for value in start]
    steps = [1 if value > 0 else -1 for value in heading]
    crossings = [gone + (cell[i] + steps[i] / 2 - start[i]) / heading[i] for i in range(3)]
    while gone < end:
        yield (cell[0], cell[1], cell[2]), gone
        gone = min(crossings)
        axis = crossings.index(gone)
        cell[axis] += steps[axis]
        crossings[axis] += steps[axis] / heading[axis]


def passes_through(ray: Ray, cell: Cell) -> bool:
    walls = (np.array([[-0.5], [0.5]]) + cell - ray[0]) / _never_zero(ray[1])
    return bool(max(walls.min(axis=0).max(), 0) < walls.max(axis=0).min())


def _never_zero(direction: Floats) -> Floats:
    return np.where(np.abs(direction) < 1e-9, 1e-9, direction)


def cell_to_build_on(ray: Ray, chunks: Chunks) -> Cell | None:
    """The cell in front of the nearest outer face; in a slice, also a bare cell of its plane."""
    before = None
    for cell, _ in cells_along(ray, chunks):
        if cell not in chunks.tiles:
            before = cell
        elif before:
            return before
    (origin, direction) = ray
    slab = chunks.slab
    if not slab or abs(direction[slab.axis]) < 1e-6:
        return None
    gone = (slab.low + (slab.thickness - 1) // 2 - origin[slab.axis]) / direction[slab.axis]
    x, y, z = (floor(value + 0.5) for value in origin + direction * gone)
    return (x, y, z) if gone > 0 else None


def piece_under(
    ray: Ray, chunks: Chunks, in_front: Callable[[Cell, Piece], bool], slack: float = 0.0
) -> tuple[Cell, Piece] | None:
    """The nearest piece that is drawn in front of everything, or else the nearest piece.

    `slack` is how far, in cells, the ray may miss a tube or a building.
    """
    nearest = None
    for cell, gone in cells_along(ray, chunks):
        if cell not in chunks.tiles:
            continue
        pieces = [p for p in pieces_of(chunks.tiles[cell]) if not nearest or in_front(cell, p)]
        if pieces and (piece := _piece_hit(pieces, ray[0] + ray[1] * gone - cell, ray[1], slack)):
            if in_front(cell, piece):
                return cell, piece
            nearest = cell, piece
    return nearest


def _piece_hit(pieces: list[Piece], entry: Floats, direction: Floats, slack: float) -> Piece | None:
    """Step through one tile from where the ray enters it, and take the first piece touched."""
    points = entry + np.arange(0.005, 1.74, 0.03)[:, None] * direction
    points = points[np.abs(points).max(axis=1) <= 0.5]
    reach = np.abs(points).max(axis=1)
    axis = np.abs(points).argmax(axis=1)
    zones = np.where(reach < CORE, CENTER, 2 * axis + (points[np.arange(len(points)), axis] < 0))
    first = inf
    found = None
    for piece in pieces:
        if piece.terrain in (Terrain.ROAD, Terrain.RIVER):
            gaps = np.linalg.norm(points[:, None] - np.concatenate(paths_of(piece)), axis=2)
            touched = (gaps < _TUBE_REACH + slack).any(axis=1)
        elif (form := terrain_model(piece.kind).form) is not PieceShape.ZONES:
            touched = holds(form, piece, points, slack)
        elif not piece.faces:
            touched = reach < _BUILDING_REACH + slack
        else:
            touched = (zones[:, None] == piece.zones).any(axis=1)
        if touched.any() and touched.argmax() < first:
            first = int(touched.argmax())
            found = piece
    return found


def clear_view_of(cell: Cell, pose: Pose, chunks: Chunks) -> Pose:
    """The pose nearest to this one from which the fewest tiles hide a cell."""

    def cost(turn: tuple[float, float]) -> float:
        back = toward_eye(pose.yaw + turn[0], turn[1])
        eye = np.array(pose.target) + back * pose.distance - cell
        ray = np.array(cell, float), eye / np.linalg.norm(eye)
        hiding = sum(
            other in chunks.tiles for other, _ in cells_along(ray, chunks) if other != cell
        )
        from_below = 2.0 * (turn[1] < 0)  # Players lose their bearings there.
        turning = abs(turn[0]) * 0.8 + abs(turn[1] - pose.pitch)
        return min(hiding, 1) * 2 + hiding + turning + from_below

    if cost((0, pose.pitch)) == 0:
        return pose
    turns = [(remainder(yaw - pose.yaw, tau), pitch) for yaw in _YAWS for pitch in _PITCHES]
    yaw, pitch = min(turns, key=cost)
    return pose._replace(yaw=pose.yaw + yaw, pitch=pitch)
