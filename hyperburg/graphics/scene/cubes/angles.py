"""Chooses the side from which to look at some cells."""

from collections.abc import Callable
from math import remainder, tau

import numpy as np

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.camera import pose_filled_by_points
from hyperburg.graphics.scene.cubes.parts import CORNERS
from hyperburg.graphics.scene.cubes.rays import cells_along
from hyperburg.graphics.scene.cubes.stage import BaseStage
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens, Pose, basis_of

# Never along an axis: from there cells line up, and the board looks flat.
_YAWS = [quarter * tau / 4 + turn for quarter in range(4) for turn in (0.4, 0.6, 0.95, 1.15)]
UPRIGHT = Pose().pitch
"""The pitch of a board that the player has not tilted."""
_MOST_CELLS = 48
_MOST_TILES = 400
"""Of more cells or tiles than these, an even sample is looked at."""


def pose_filled_by_stage(stage: BaseStage, pose: Pose, aspect: float, margin: float = 1.1) -> Pose:
    """Return `pose` with the target and distance at which a stage just fills the picture."""
    corners = (stage.chunks.points[:, None] + CORNERS).reshape(-1, 3)
    star_tips = [np.add(star.point, (0, 0.4, 0)) for star in stage.stars]
    return pose_filled_by_points(np.vstack([corners, *star_tips]), pose, aspect, margin)


def clearest_angle(cells: Floats, tiles: Floats, pose: Pose) -> Pose:
    """Return `pose` turned to where some cells overlap least and are hidden by the fewest tiles.

    The pitch is reset to `UPRIGHT`. The present direction is among those tried, and wins a tie,
    unless it looks nearly along an axis of the board.
    """
    cells = _sample(cells, _MOST_CELLS).astype(float)
    share_of_tiles = min(_MOST_TILES / max(len(tiles), 1), 1)
    tiles = _sample(tiles, _MOST_TILES)

    def cost(tried: Pose) -> float:
        """Return how much the cells overlap from one side, plus how many are hidden."""
        basis = basis_of(tried)
        apart = (tiles - cells[:, None]) @ basis.T
        in_front = _overlap(apart, 0.9) * (apart[..., 2] > 0.3)
        hidden = np.minimum(in_front.sum(axis=1) / share_of_tiles, 1).sum()
        return _crowding(cells, basis, 1.2) + float(hidden)

    # An angle along an axis is not kept, however little overlaps there.
    is_usable = abs(remainder(pose.yaw, tau / 4)) > 0.25
    yaws = [pose.yaw, *_YAWS] if is_usable else _YAWS
    return _cheapest_pose(pose, yaws, [UPRIGHT], cost, per_radian=0.01)


def portrait_angle(middles: Floats, outline: Floats, pose: Pose, aspect: float) -> Pose:
    """Return `pose` turned to the best angle for a small picture of one feature.

    From there the points in `middles` overlap least, and the points in `outline` can be drawn
    largest.
    """
    middles = _sample(middles, _MOST_CELLS)
    outline = _sample(outline, _MOST_TILES)
    # A building's gaps are drawn close to it, and need less room than whole cells do.
    reach = 1.1 if np.linalg.norm(middles - middles[0], axis=1).max() > 0.6 else 0.5

    def cost(tried: Pose) -> float:
        """Return how much the middles overlap from one side, plus how small it all gets."""
        basis = basis_of(tried)
        extent = np.ptp(outline @ basis[:2].T, axis=0) / (aspect, 1)
        return _crowding(middles, basis, reach) + 2.2 * float(np.log(extent.max()))

    return _cheapest_pose(pose, _YAWS, [0.3, UPRIGHT, 0.55], cost, per_radian=0.1)


def clear_view_of(cell: Cell, pose: Pose, stage: BaseStage) -> Pose:
    """Return `pose` turned about the vertical to a side from which few tiles hide a cell.

    The present direction and sixteen others are tried, and a small turn is preferred. The cell may
    stay hidden.
    """

    def tiles_in_front(tried: Pose) -> float:
        """Return how many tiles hide the cell from one side. The first counts threefold."""
        toward_eye = Lens(tried, (1, 1)).eye - cell
        ray = np.array(cell, float), toward_eye / np.linalg.norm(toward_eye)
        passed = (other for other, _ in cells_along(ray, stage.chunks) if other != cell)
        count = sum(other in stage.chunks.tiles for other in passed)
        return count + 2 * min(count, 1)

    return _cheapest_pose(pose, [pose.yaw, *_YAWS], [pose.pitch], tiles_in_front, per_radian=0.8)


def _cheapest_pose(
    pose: Pose,
    yaws: list[float],
    pitches: list[float],
    cost: Callable[[Pose], float],
    per_radian: float,
) -> Pose:
    """Return `pose` with whichever of some yaws and pitches has the least `cost`.

    Each radian by which the yaw must turn adds `per_radian` to the cost.
    """
    turns = [remainder(yaw - pose.yaw, tau) for yaw in yaws]
    poses = [pose._replace(yaw=pose.yaw + turn, pitch=pitch) for turn in turns for pitch in pitches]
    return min(poses, key=lambda tried: cost(tried) + per_radian * abs(tried.yaw - pose.yaw))


def _sample(points: Floats, most: int) -> Floats:
    """Return every nth of some points, so that at most `most` remain."""
    return points[:: len(points) // most + 1]


def _overlap(apart: Floats, reach: float) -> Floats:
    """Return how much pairs of points overlap in the picture, given their offsets in view space.

    The result falls from 1 where they coincide to 0 at a distance of `reach`.
    """
    return np.array(np.clip(1 - np.hypot(apart[..., 0], apart[..., 1]) / reach, 0, 1))


def _crowding(points: Floats, basis: Floats, reach: float) -> float:
    """Return a score of how much some points overlap in the picture, for a camera's `basis`.

    It is the sum of the squared overlaps of all ordered pairs, including each point with itself.
    """
    return float((_overlap((points - points[:, None]) @ basis.T, reach) ** 2).sum())
