"""What a stage shows of a game: pennants, counters, stars, colors, and the detail of each chunk."""

import random
from itertools import combinations
from math import dist, pi

import numpy as np
import pytest
from support.color_vision import VISIONS, difference
from support.games import knotted_game, knotted_move, staged_game

from hyperburg import Tile
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.camera import framing
from hyperburg.graphics.scene.cubes.chunks import Slab
from hyperburg.graphics.scene.cubes.layers import Detail, Layer
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.mesh import mesh_of
from hyperburg.graphics.scene.cubes.sight import chunks_in_sight, ladder_of
from hyperburg.graphics.scene.cubes.spin import Spin
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.geometry import MATERIAL
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.graphics.scene.sky import placing


def lens_on(stage, nearer=1.0, **direction):
    pose = framing(stage.chunks.points, Pose(**direction), 1.6)
    return Lens(pose._replace(distance=pose.distance * nearer), (1280, 800))


def test_each_completed_feature_keeps_its_scorers_pennant_through_moves_and_undos():
    game, rng = knotted_game(120), random.Random(2)
    stage = CubeStage(game.position)
    for _ in range(12):
        for _ in range(rng.randrange(9)):
            game.undo()
        for _ in range(rng.randrange(9)):
            game.play(knotted_move(game, rng)) if rng.random() < 0.7 else game.pass_turn()
        position = game.position
        stage.show(position)
        scored = [award.score.players for step in position.steps for award in step.awards]
        assert scored and [each.players for each in stage.completed.pennants] == scored
        afresh = CubeStage(position)
        assert (stage.emphasis == afresh.emphasis).all()
        flags = [each.completed.mesh[Layer.WALLS].vertices for each in (stage, afresh)]
        assert np.array_equal(*flags)


def test_a_slice_hides_the_pennants_of_other_layers():
    stage = CubeStage(knotted_game(120).position)
    everywhere = len(stage.completed.pennants)
    stage.slice(Slab(1, 0, 1))
    heights = [each.foot[1] for each in stage.completed.pennants]
    assert 0 < len(heights) < everywhere and max(map(abs, heights)) <= 0.5


def test_a_held_monastery_marks_each_neighbor_that_it_waits_for():
    def marks(*turns):
        front = CubeStage(staged_game(*turns).position).front
        rows = mesh_of(front.placed(Detail.ROUGH_MODELS))[Layer.FRAMES].vertices
        return (rows[:, MATERIAL] == Finish.DIAMOND_FRAME).sum() // 4

    monk = "PPPPPP/M", (0, 0, -1), "center"
    assert [marks(monk[:2]), marks(monk), marks(monk, ("PPPPPP/P", (0, 0, -2)))] == [0, 5, 4]


@pytest.mark.parametrize("pitch", [-0.7, 0.0, 0.42, pi / 2])
def test_stars_leave_their_own_feet_clear_and_do_not_hide_each_other(pitch):
    stage = CubeStage(knotted_game(80).position)
    stars = stage.stars_seen(lens_on(stage, pitch=pitch))
    assert len(stars) > 15
    assert np.median([dist(s[1:3], s[4:]) / s.radius for s in stars]) > 2
    assert min(dist(a[1:3], b[1:3]) / a.radius for a, b in combinations(stars, 2)) > 0.9


def test_near_tiles_get_models_and_far_ones_or_the_plain_style_get_zones():
    stage = CubeStage(knotted_game(150).position)

    def details(nearer, plain=False, draft=False):
        seen = chunks_in_sight(stage.chunks, lens_on(stage, nearer), ladder_of(plain, draft))
        assert sorted(cell for chunk, _ in seen for cell in chunk.cells) == sorted(
            stage.chunks.tiles
        )
        return {detail for _, detail in seen}

    assert details(1) == {Detail.FINE_MODELS}
    assert details(1, draft=True) == {Detail.DRAFT_MODELS}
    assert details(3.5) == {Detail.ROUGH_MODELS}
    assert details(9) == {Detail.FAR_ZONES}
    assert details(1, plain=True) == {Detail.FINE_ZONES}


def test_a_turning_tile_fades_without_a_jump_from_one_upright_model_to_the_next():
    tile = Tile.parse("CPPPRP/C")
    spin, shares = Spin(tile), []
    for _ in range(90):
        first, second, share = spin.upright_ways()
        shares.append((first.tile is tile) * (1 - share) + (second.tile is tile) * share)
        spin.drag(np.array([0.0, 0, 1]), pi / 180)
    assert shares[:20] == [1] * 20 and shares[-20:] == [0] * 20
    assert -0.04 < np.diff(shares).min() <= np.diff(shares).max() <= 0


def test_the_clouds_are_below_the_picture_from_below_and_fill_it_from_above():
    below, usual, above = (placing(Lens(Pose(pitch=p), (1280, 800)))[1] for p in (-0.6, 0.42, 1.4))
    assert below < -0.7 and -0.5 < usual < -0.2 and above > 0.55


@pytest.mark.parametrize("vision", VISIONS)
def test_what_is_illegal_looks_like_no_player_and_no_two_players_look_alike(vision):
    players = [look.color for look in PLAYER_LOOKS]
    assert min(difference(CLASH, other, vision) for other in (*players, WHITE)) > 25
    assert min(difference(a, b, vision) for a, b in combinations(players, 2)) > 15


def test_a_last_tile_under_a_town_comes_forward_with_the_storeys_above_it():
    column = [("PPPPPP/P", (0, y, -1)) for y in range(3)]
    tower = [("PPPCPP/P", (0, 2, -2)), ("PPCCPP/C", (0, 1, -2)), ("PPPPPP/P", (1, 0, -1))]
    game = staged_game(*column, *tower, ("PPCPPP/P", (0, 0, -2)))
    in_front = {each.cell for each in CubeStage(game.position).front.pieces}
    assert in_front == {(0, y, -2) for y in range(3)}
