"""What is picked is what is seen; and the angles from which things are seen best."""

from itertools import combinations, product
from math import inf, pi

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.games import knotted_game, played, staged_game

from hyperburg import Tile
from hyperburg.core.spaces.cubic import DIRECTIONS, ORIGIN, sides
from hyperburg.graphics.scene.camera import pose_framing_cells
from hyperburg.graphics.scene.cubes.angles import UPRIGHT, clear_view_of, clearest_angle
from hyperburg.graphics.scene.cubes.chunks import Slab
from hyperburg.graphics.scene.cubes.picking import (
    cell_to_build_on,
    is_unhidden,
    piece_under,
    visible_middles,
)
from hyperburg.graphics.scene.cubes.rays import cells_along
from hyperburg.graphics.scene.cubes.stage import Attention, CubeStage, Cutaway
from hyperburg.graphics.scene.lens import Lens, Pose, toward_eye

SIZE = 800, 600
DIRECTIONS_OF_VIEW = st.tuples(st.floats(-pi, pi), st.floats(-pi / 2, pi / 2))
STAGE = CubeStage(knotted_game(80).position)
BLANK = "PPPPPP/P"


def lens_on(stage, yaw=0.6, pitch=0.4):
    return Lens(pose_framing_cells(stage.chunks.points, Pose(yaw=yaw, pitch=pitch), 4 / 3), SIZE)


def ray_to(place, lens):
    return lens.ray(*lens.project(place)[:2])


@settings(max_examples=40)
@given(DIRECTIONS_OF_VIEW, st.floats(250, 550), st.floats(150, 450))
def test_the_grid_walk_passes_the_tiles_that_testing_every_cube_finds(direction, x, y):
    origin, heading = ray = lens_on(STAGE, *direction).ray(x + 0.123, y + 0.456)
    walls = (STAGE.chunks.points[:, None] + [[-0.5], [0.5]] - origin) / heading
    enter = walls.min(axis=1).max(axis=1)
    distances = np.where(enter < walls.max(axis=1).min(axis=1), enter, inf)
    expected = [tuple(STAGE.chunks.points[i]) for i in distances.argsort() if distances[i] < inf]
    walked = [cell for cell, _ in cells_along(ray, STAGE.chunks)]
    assert [cell for cell in walked if cell in STAGE.chunks.tiles] == expected


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("place", "terrain"),
    [
        ((0.4, -0.01, 0), "road"),
        ((0, 0.3, 0), "city"),
        ((0, -0.4, 0), "river"),
        ((0.4, -0.4, 0), None),
    ],
)
def test_inspecting_finds_the_piece_that_is_drawn_there(place, terrain, plain):
    stage = CubeStage(staged_game().position, plain)
    found = piece_under(ray_to(place, lens_on(stage, 0, 0)), stage, slack=0.02)
    assert (found and found[1].terrain) == terrain


def test_a_held_road_behind_a_city_is_not_picked_until_the_city_is_cut_away():
    game = staged_game(("PPPCPP/P", (0, 1, 0)), ("RRPPPP/R", (1, 0, 0), "+x"))
    stage = CubeStage(game.position, viewer=1)
    from_above = np.array([0.3, 5, 0.0]), np.array([0.0, -1, 0])
    assert piece_under(from_above, stage)[0] == (0, 1, 0)
    stage.set_attention(Attention(cutaway=Cutaway((1, 0, 0), (0, 1, 0))))
    assert piece_under(from_above, stage)[0] == ORIGIN


@pytest.mark.parametrize("plain", [False, True])
def test_pointing_at_an_open_road_through_glass_aims_at_its_opening(plain):
    stage = CubeStage(staged_game().position, plain)
    lens = lens_on(stage, yaw=-0.25, pitch=0.15)  # From here the +x face looks away.
    assert cell_to_build_on(ray_to((0.4, 0, 0), lens), stage, 0.02) == (1, 0, 0)
    assert cell_to_build_on(ray_to((0.5, 0.1, 0), lens), stage) == (1, 0, 0)
    assert cell_to_build_on(ray_to((-0.35, -0.35, 0.5), lens), stage) == (0, 0, 1)


@pytest.mark.parametrize(
    "game", [knotted_game(40), played("discovery-1", 30)], ids=["classic", "packed"]
)
def test_a_click_somewhere_on_each_side_in_plain_sight_puts_the_tile_there(game):
    stage = CubeStage(game.position, viewer=0)
    lens = lens_on(stage)
    tiles = stage.chunks.tiles
    in_sight = 0
    for cell, face in product(tiles, (0, 2, 4)):
        outside = sides(cell)[face][0]
        across = np.delete(np.eye(3), face // 2, axis=0)
        spots = np.array([(0, 0), *product((-0.4, 0.4), repeat=2)]) @ across
        rays = [ray_to(spot + cell + np.divide(DIRECTIONS[face], 2), lens) for spot in spots]
        firsts = {
            next((c for c, _ in cells_along(ray, stage.chunks) if c in tiles), None) for ray in rays
        }
        if outside not in tiles and firsts == {cell}:
            in_sight += 1
            assert any(cell_to_build_on(ray, stage) == outside for ray in rays), (cell, face)
    assert in_sight > 10


def test_a_slice_opens_an_enclosed_cell():
    shell = [(0, 0, -1), (1, 0, -1), (1, 1, -1), (1, 1, -2), (0, 1, -2), (-1, 0, -1), (-1, 0, -2)]
    shell += [(1, 0, -2), (1, -1, -2), (0, -1, -2), (1, 0, -3), (0, 0, -3)]
    game = staged_game(*[(BLANK, cell) for cell in shell])
    hole = (0, 0, -2)
    assert all(neighbor in game.field for neighbor, _ in sides(hole))
    stage = CubeStage(game.position)
    ray = ray_to(hole, lens_on(stage, 0.1, 1.3))
    assert cell_to_build_on(ray, stage) != hole
    stage.slice(Slab(1, 0, 1))
    assert cell_to_build_on(ray, stage) == hole


def test_a_city_hides_a_cell_and_clear_glass_does_not():
    stage = CubeStage(staged_game(("PPPCPP/P", (0, 1, 0)), ("RRPPPP/R", (1, 0, 0))).position)
    from_above = Lens(Pose(distance=12, pitch=1.5), SIZE)
    assert not is_unhidden((0, -1, 0), from_above, stage)
    assert is_unhidden((1, -1, 0), from_above, stage)


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("yaw", [0.6, 2.2, 3.7])
def test_the_middle_of_each_piece_is_where_that_piece_is_seen(plain, yaw):
    game = staged_game()
    stage = CubeStage(game.position, plain)
    back = toward_eye(yaw, UPRIGHT)
    middles = visible_middles(game.field[ORIGIN], ORIGIN, back, plain)
    assert len(middles) >= 3
    for piece, point in middles.items():
        assert piece_under((point + 3 * back, -back), stage) == (ORIGIN, piece)


def test_a_piece_that_its_own_tile_hides_still_has_a_middle():
    tile = Tile.parse("PPPPCR/C")
    middles = visible_middles(tile, (2, 0, 0), toward_eye(0.1, 0.1), plain=True)
    assert {piece.terrain for piece in middles} == {"city", "road"}
    assert all(np.abs(point - (2, 0, 0)).max() <= 0.51 for point in middles.values())


def test_the_camera_turns_only_if_a_cell_is_hidden_and_never_tilts():
    stage = CubeStage(staged_game().position)
    pose = lens_on(stage, 0, 0).pose
    assert clear_view_of((0, 0, 1), pose, stage) == pose
    turned = clear_view_of((0, 0, -1), pose, stage)
    assert abs(turned.yaw) > 0.5 and turned.pitch == pose.pitch


def test_the_clearest_angle_is_upright_parts_a_row_of_features_and_stays_once_found():
    cells = np.outer(range(4), toward_eye(0.6, UPRIGHT))
    pose = clearest_angle(cells, cells, Pose(yaw=0.6, pitch=1.2))
    seen = Lens(pose._replace(distance=30), SIZE).project(cells)[:, :2]
    assert pose.pitch == UPRIGHT
    assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 25
    assert clearest_angle(cells, cells, pose) == pose
