import random
from itertools import combinations
from math import dist, inf, nan, pi

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import knotted_game, staged_game

from hyperburg import Tile
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.spaces.cubic import DIRECTIONS
from hyperburg.graphics.scene.camera import Camera, framing, in_frame, pose_from_json, pose_to_json
from hyperburg.graphics.scene.cubes.chunks import Slab
from hyperburg.graphics.scene.cubes.picking import cell_to_build_on, clear_view_of, piece_under
from hyperburg.graphics.scene.cubes.spin import Spin
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.spread import spread

SIZE = 800, 600
DIRECTIONS_OF_VIEW = st.tuples(st.floats(-pi, pi), st.floats(-pi / 2, pi / 2))
STAGE = CubeStage(knotted_game(80).position)


def lens_on(stage, yaw=0.6, pitch=0.4):
    return Lens(framing(stage.chunks.points, Pose(yaw=yaw, pitch=pitch), 4 / 3), SIZE)


@given(DIRECTIONS_OF_VIEW)
def test_framing_shows_every_tile_and_the_matrix_agrees(direction):
    lens, points = lens_on(STAGE, *direction), STAGE.chunks.points
    assert in_frame(points, lens.pose, 4 / 3) and all(lens.sees(point, 10) for point in points)
    clip = np.column_stack([points, np.ones(len(points))]) @ lens.matrix
    pixels = (clip[:, :2] / clip[:, 3:] * (1, -1) + 1) / 2 * SIZE
    assert pixels == pytest.approx(lens.project(points)[:, :2], abs=1e-3)


@given(DIRECTIONS_OF_VIEW, st.floats(250, 550), st.floats(150, 450))
def test_the_grid_walk_finds_the_face_that_testing_every_cube_finds(direction, x, y):
    origin, heading = ray = lens_on(STAGE, *direction).ray(x + 0.123, y + 0.456)
    walls = (STAGE.chunks.points[:, None] + [[-0.5], [0.5]] - origin) / heading
    enter, leave = walls.min(axis=1), walls.max(axis=1).min(axis=1)
    distances = np.where(enter.max(axis=1) < leave, enter.max(axis=1), inf)
    expected = None
    if distances.min() < inf:
        expected = STAGE.chunks.points[distances.argmin()].astype(int)
        axis = enter[distances.argmin()].argmax()
        expected[axis] -= np.sign(heading[axis])
        expected = tuple(expected)
    assert cell_to_build_on(ray, STAGE.chunks) == expected


def test_a_slice_opens_an_enclosed_cell():
    shell = [(0, 0, -1), (1, 0, -1), (1, 1, -1), (1, 1, -2), (0, 1, -2), (-1, 0, -1), (-1, 0, -2)]
    shell += [(1, 0, -2), (1, -1, -2), (0, -1, -2), (1, 0, -3), (0, 0, -3)]
    game, hole = staged_game(*[("PPPPPP/P", cell) for cell in shell]), (0, 0, -2)
    assert all(tuple(np.add(hole, step)) in game.field for step in DIRECTIONS)
    stage = CubeStage(game.position)
    lens = lens_on(stage, 0.1, 1.3)
    ray = lens.ray(*lens.project(hole)[:2])
    assert cell_to_build_on(ray, stage.chunks) != hole
    stage.slice(Slab(1, 0, 1))
    assert cell_to_build_on(ray, stage.chunks) == hole


@pytest.mark.parametrize(
    ("place", "terrain"),
    [
        ((0.4, 0, 0), "road"),
        ((0, 0.4, 0), "city"),
        ((0, -0.4, 0.05), "river"),
        ((0.4, -0.4, 0), None),
    ],
)
def test_inspecting_finds_the_piece(place, terrain):
    stage = CubeStage(staged_game().position)
    lens = lens_on(stage, 0, 0)
    found = piece_under(lens.ray(*lens.project(place)[:2]), stage.chunks, stage.is_in_front)
    assert (found and found[1].terrain) == terrain


def test_the_camera_turns_only_if_a_cell_is_hidden():
    stage = CubeStage(staged_game().position)
    pose = lens_on(stage, 0, 0).pose
    assert clear_view_of((0, 0, 1), pose, stage.chunks) == pose
    turned = Lens(clear_view_of((0, 0, -1), pose, stage.chunks), SIZE)
    assert cell_to_build_on(turned.ray(*turned.project((0, 0, -1))[:2]), stage.chunks) in (
        None,
        (0, 0, -1),
    )


def test_the_camera_glides_and_gives_way_to_the_hand():
    camera = Camera()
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
    up, tile = np.array([0.0, 1, 0]), Tile.parse("RPPPCP/C")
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
        x, y = rng.uniform(-50, 500), rng.uniform(-50, 500)
        wanted = [(x + rng.random() * 9, y) for _ in range(8)]
        placed = spread(wanted, 42, (21, 21, 439, 439), lambda p: max(p) < 100, [(x, y)])
        assert min(map(max, placed)) >= 100
        assert min(dist(*pair) for pair in combinations([*placed, (x, y)], 2)) >= 42
        assert all(21 <= value <= 439 for point in placed for value in point)
