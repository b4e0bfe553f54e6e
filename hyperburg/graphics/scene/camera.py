"""The orbiting camera of the cube worlds, and the poses that fit cells into its picture."""

from math import exp, pi, remainder
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import CUTAWAY, SLOPE, Pose, basis_of
from hyperburg.graphics.scene.saved_camera import read_numbers

NEAREST = 2.5
FARTHEST = 40_000.0
STEEPEST = pi / 2
_GLIDE_RATE = 9.0
_ROOM = 1.1
"""From the middle of an outermost tile to the picture's edge, in cells: room to build there."""
_HALF_A_TILE = 0.35
_STEP_BACK = 0.025
_MOST_STEPS_BACK = 14
_CLEAR_MIDDLE = np.array([0.62, 0.78])
"""The share of the picture's width and height that no panel lies over."""


def _as_tuple(array: ArrayLike) -> tuple[float, float, float]:
    """Return an array of three numbers as a tuple of floats."""
    x, y, z = map(float, np.asarray(array))
    return x, y, z


def pose_framing_cells(points: Floats, pose: Pose, aspect: float) -> Pose:
    """Return `pose` with the target and distance at which some cells just fit the picture.

    `points` are the cells' middles, and `aspect` is the picture's width over its height. The angles
    stay the same, and room is left for another tile on each side.
    """
    basis = basis_of(pose)
    seen = points @ basis.T
    depth = (seen[:, 2].min() + seen[:, 2].max()) / 2
    seen[:, 2] -= depth
    slopes = np.array([SLOPE * aspect, SLOPE])
    # Near cells take more of the picture, so each side goes by the cell that looks outermost.
    high, low = ((way * seen[:, :2] + seen[:, 2:] * slopes).max(axis=0) for way in (1, -1))
    needed = ((high + low) / 2 + _ROOM) / slopes
    # A field that is long toward the eye must also stay behind the cutaway.
    distance = max(float(needed.max()), 2 * float(seen[:, 2].max()) + 2, 6.0)
    middle = np.array([*(high - low) / 2, depth])
    return pose._replace(target=_as_tuple(middle @ basis), distance=min(distance, FARTHEST))


def covers_corner(points: Floats, pose: Pose, aspect: float, corner: tuple[float, float]) -> bool:
    """Whether any of some cells is drawn in the picture's top left corner.

    `corner` is the size of that area, as shares of the picture's width and height.
    """
    seen = (points - pose.target) @ basis_of(pose).T
    reach = (pose.distance - seen[:, 2:]) * (SLOPE * aspect, SLOPE)
    from_corner = (reach + seen[:, :2] * (1, -1) - _HALF_A_TILE) / (2 * reach)
    return bool((from_corner < corner).all(axis=1).any())


def pose_clear_of_corner(
    points: Floats, pose: Pose, aspect: float, corner: tuple[float, float]
) -> Pose:
    """Return `pose` zoomed out and shifted until no cell is drawn in the top left `corner`.

    The number of steps back is limited, so the pose that is returned may still cover the corner.
    """
    right, up, _ = basis_of(pose)
    for _ in range(_MOST_STEPS_BACK):
        if not covers_corner(points, pose, aspect, corner):
            break
        step = _STEP_BACK * pose.distance
        target = pose.target + (up - right * aspect) * step * SLOPE
        pose = pose._replace(target=_as_tuple(target), distance=min(pose.distance + step, FARTHEST))
    return pose


def pose_filled_by_points(points: Floats, pose: Pose, aspect: float, margin: float) -> Pose:
    """Return `pose` with the target and distance at which some points just fill the picture.

    A `margin` of 1.1 leaves a tenth of their extent free. No room is added for tiles.
    """
    basis = basis_of(pose)
    seen = points @ basis.T
    middle = (seen.min(axis=0) + seen.max(axis=0)) / 2
    seen -= middle
    needed = np.abs(seen[:, :2]) * margin / (SLOPE * aspect, SLOPE) + seen[:, 2:]
    behind_cutaway = float(seen[:, 2].max()) / (1 - CUTAWAY) + 0.1
    distance = max(float(needed.max()), behind_cutaway)
    return pose._replace(target=_as_tuple(middle @ basis), distance=distance)


def pose_close_to_cell(cell: ArrayLike, pose: Pose, aspect: float, share: float) -> Pose:
    """Return `pose` zoomed in until a cell is at least a `share` of the picture's height.

    The eye stays at least five cells away. The cell keeps its place in the picture, since the
    pointer is on it, unless that place is too near the edge.
    """
    basis = basis_of(pose)
    seen = (np.asarray(cell, float) - pose.target) @ basis.T
    depth = pose.distance - float(seen[2])
    slopes = np.array([SLOPE * aspect, SLOPE])
    wanted = min(max(depth, 5.0), max(1 / (2 * SLOPE * share), 5.0))
    place = seen[:2] / (max(depth, 1.0) * slopes)
    inside = np.maximum(_CLEAR_MIDDLE - 0.9 / (wanted * slopes), 0)
    if wanted == depth and depth > 0.6 * pose.distance and (np.abs(place) <= inside).all():
        return pose
    offset = np.clip(place, -inside, inside) * wanted * slopes
    return pose._replace(target=_as_tuple(cell - offset @ basis[:2]), distance=wanted)


def cells_fit_picture(points: Floats, pose: Pose, aspect: float) -> bool:
    """Whether all the cells with these middles are in the picture, with a small margin."""
    seen = (points - pose.target) @ basis_of(pose).T
    reach = (pose.distance - seen[:, 2:]) * (SLOPE * aspect, SLOPE)
    return bool((np.abs(seen[:, :2]) + 0.65 * _ROOM <= reach).all())


def pose_from_json(stored: Any) -> Pose | None:
    """Return the pose that `pose_to_json` stored, or None if the data is damaged."""
    numbers = read_numbers(stored, 6, FARTHEST)
    if not numbers:
        return None
    x, y, z, distance, yaw, pitch = numbers
    if distance < NEAREST or abs(pitch) > STEEPEST + 1e-3:
        return None
    return Pose((x, y, z), distance, yaw, pitch)


def pose_to_json(pose: Pose) -> list[float]:
    """Return a pose as a list of six rounded numbers."""
    yaw = remainder(pose.yaw, 2 * pi)
    return [round(value, 4) for value in (*pose.target, pose.distance, yaw, pose.pitch)]


class OrbitCamera:
    """A camera that circles a target. `pose` is what is drawn, and it glides toward `goal`."""

    def __init__(self) -> None:
        self.pose = Pose()
        self.goal = self.pose

    @property
    def moving(self) -> bool:
        """Whether the camera is still gliding toward its goal."""
        return self.pose != self.goal

    def turn(self, yaw: float, pitch: float) -> None:
        """Add two angles to the yaw and the pitch at once. The pitch stops at straight up or down.

        A glide that is under way keeps the new angles, and goes on to its target and distance.
        """
        yaw = self.pose.yaw + yaw
        pitch = min(max(self.pose.pitch + pitch, -STEEPEST), STEEPEST)
        self.pose = self.pose._replace(yaw=yaw, pitch=pitch)
        self.goal = self.goal._replace(yaw=yaw, pitch=pitch)

    def shift(self, right: float, up: float) -> None:
        """Move the camera's target right and up at once, by shares of the picture's height.

        The board therefore seems to move the opposite way. This ends any glide.
        """
        self.goal = self.pose
        self.glide_sideways(right, up)
        self.arrive()

    def glide_sideways(self, right: float, up: float) -> None:
        """Start moving the camera's target right and up, by shares of the picture's height."""
        step = np.array([right, up, 0.0]) @ basis_of(self.goal) * 2 * SLOPE * self.goal.distance
        self.goal = self.goal._replace(target=_as_tuple(self.goal.target + step))

    def zoom(self, steps: float) -> None:
        """Begin to move nearer by some steps of the wheel, or farther if they are negative."""
        distance = self.goal.distance * 0.87 ** min(max(steps, -50), 50)
        self.goal = self.goal._replace(distance=min(max(distance, NEAREST), FARTHEST))

    def glide_to(self, goal: Pose) -> None:
        """Begin to move to a pose, turning the shorter way around."""
        nearest_way_round = self.pose.yaw + remainder(goal.yaw - self.pose.yaw, 2 * pi)
        pitch = min(max(goal.pitch, -STEEPEST), STEEPEST)
        self.goal = goal._replace(yaw=nearest_way_round, pitch=pitch)

    def arrive(self) -> None:
        """Jump to the pose that the camera is gliding to."""
        self.pose = self.goal

    def advance(self, seconds: float) -> None:
        """Move `pose` toward `goal` by as much as the camera glides in some seconds."""
        if not self.moving:
            return
        now, goal = (np.array([*pose.target, *pose[1:]]) for pose in (self.pose, self.goal))
        gap = goal - now
        if max(np.abs(gap[:4]).max() / self.goal.distance, np.abs(gap[4:]).max()) < 2e-3:
            self.arrive()
        else:
            now += gap * (1 - exp(-_GLIDE_RATE * seconds))
            self.pose = Pose(_as_tuple(now[:3]), *map(float, now[3:]))
