"""The camera and its framing, the turning tile in hand, and spreading signs apart."""

import random
from itertools import combinations
from math import dist, nan, pi

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import knotted_game

from hyperburg import Tile
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.spaces.cubic import DIRECTIONS
from hyperburg.graphics.scene.camera import (
    OrbitCamera,
    cells_fit_picture,
    pose_framing_cells,
    pose_from_json,
    pose_to_json,
)
from hyperburg.graphics.scene.cubes.spin import Spin
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.spread import spread

SIZE = 800, 600
DIRECTIONS_OF_VIEW = st.tuples(st.floats(-pi, pi), st.floats(-pi / 2, pi / 2))
STAGE = CubeStage(knotted_game(80).position)


def lens_on(stage, yaw=0.6, pitch=0.4):
    return Lens(pose_framing_cells(stage.chunks.points, Pose(yaw=yaw, pitch=pitch), 4 / 3), SIZE)


@given(DIRECTIONS_OF_VIEW)
def test_framing_shows_every_tile_and_the_matrix_agrees(direction):
    lens = lens_on(STAGE, *direction)
    points = STAGE.chunks.points
    assert cells_fit_picture(points, lens.pose, 4 / 3) and all(
        lens.sees(point, 10) for point in points
    )
    clip = np.column_stack([points, np.ones(len(points))]) @ lens.matrix
    pixels = (clip[:, :2] / clip[:, 3:] * (1, -1) + 1) / 2 * SIZE
    assert pixels == pytest.approx(lens.project(points)[:, :2], abs=1e-3)


def test_the_camera_glides_and_gives_way_to_the_hand():
    camera = OrbitCamera()
    camera.glide_to(Pose((9, 0, 0), 20, yaw=2.6))
    camera.advance(1 / 60)
    assert 0 < camera.pose.target[0] < 2
    camera.turn(-0.1, 0)
    yaw = camera.pose.yaw
    for _ in range(120):
        camera.advance(1 / 60)
    assert not camera.moving and camera.pose == Pose((9, 0, 0), 20, yaw)


def test_a_saved_pose_comes_back_and_a_damaged_one_does_not():
    pose = Pose((1.5, -2, 3), 12, -1, pi / 2)
    assert np.hstack(pose_from_json(pose_to_json(pose))) == pytest.approx(np.hstack(pose), abs=1e-3)
    wrong = [(3, 0), (5, 2), (0, True), (4, nan), (1, 10**400)]
    good = pose_to_json(pose)
    for damaged in (None, "abcdef", good[:5], *([*good[:i], v, *good[i + 1 :]] for i, v in wrong)):
        assert pose_from_json(damaged) is None


def test_a_dragged_tile_settles_on_the_nearest_rotation():
    up = np.array([0.0, 1, 0])
    tile = Tile.parse("RPPPCP/C")
    for angle, text in [(0.7, "RPPPCP/C"), (0.9, "CPPPPR/C"), (pi, "PRPPPC/C")]:
        spin = Spin(tile)
        spin.drag(up, angle)
        for _ in range(90):
            spin.settle(1 / 60)
        assert (str(spin.tile), spin.settled) == (text, True)


def test_showing_another_orientation_starts_from_the_old_picture():
    tile = Tile.parse("RPPPCP/C")
    for way in CLASSIC.tiles.orientations(tile):
        spin = Spin(tile)
        spin.show(way)
        assert spin.offset @ DIRECTIONS[str(way).index("R")] == pytest.approx(DIRECTIONS[0])
        for _ in range(90):
            spin.settle(1 / 60)
        assert spin.tile is way and spin.settled


def test_signs_never_overlap_or_leave_the_picture():
    rng = random.Random(1)
    for _ in range(100):
        x = rng.uniform(-50, 500)
        y = rng.uniform(-50, 500)
        wanted = [(x + rng.random() * 9, y) for _ in range(8)]
        placed = spread(wanted, 42, (21, 21, 439, 439))
        assert min(dist(*pair) for pair in combinations(placed, 2)) >= 42
        assert all(21 <= value <= 439 for point in placed for value in point)
