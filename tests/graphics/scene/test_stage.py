"""What a stage shows of a game: pennants, counters, stars, colors, and the detail of each chunk."""

import random
from itertools import combinations
from math import dist, pi

import numpy as np
import pytest
from support.color_vision import VISIONS, difference
from support.games import knotted_game, knotted_move, played, staged_game

from hyperburg import Tile
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.camera import pose_framing_cells
from hyperburg.graphics.scene.cubes.chunks import Slab
from hyperburg.graphics.scene.cubes.detail import chunks_in_sight, detail_rules
from hyperburg.graphics.scene.cubes.excerpt_stage import ExcerptStage
from hyperburg.graphics.scene.cubes.layers import Detail, Layer
from hyperburg.graphics.scene.cubes.mesh import SLOTS_PER_TILE, mesh_of
from hyperburg.graphics.scene.cubes.spin import Spin
from hyperburg.graphics.scene.cubes.stage import OWNER, RIM, VIVID, Attention, CubeStage
from hyperburg.graphics.scene.geometry import POSITION
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.graphics.scene.sky import placing
from hyperburg.play.advice.excerpt import Excerpt


def lens_on(stage, nearer=1.0, **direction):
    pose = pose_framing_cells(stage.chunks.points, Pose(**direction), 1.6)
    return Lens(pose._replace(distance=pose.distance * nearer), (1280, 800))


def test_each_completed_feature_keeps_its_scorers_pennant_through_moves_and_undos():
    game = knotted_game(120)
    rng = random.Random(2)
    stage = CubeStage(game.position)
    for _ in range(12):
        for _ in range(rng.randrange(9)):
            game.undo()
        for _ in range(rng.randrange(9)):
            game.play(knotted_move(game, rng)) if rng.random() < 0.7 else game.pass_turn()
        position = game.position
        stage.show(position)
        scored = [award.score.players for step in position.steps for award in step.awards]
        assert scored and [each.colors for each in stage.completed.pennants] == scored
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


@pytest.mark.parametrize("pitch", [-0.7, 0.0, 0.42, pi / 2])
def test_stars_leave_their_own_feet_clear_and_do_not_hide_each_other(pitch):
    stage = CubeStage(knotted_game(80).position)
    stars = stage.stars_seen(lens_on(stage, pitch=pitch), 1)
    assert len(stars) > 15
    assert np.median([dist(s[1:3], s[3:5]) / s.radius for s in stars]) > 1.8
    assert min(dist(a[1:3], b[1:3]) / a.radius for a, b in combinations(stars, 2)) > 0.9


def test_near_tiles_get_models_and_far_ones_or_the_plain_style_get_zones():
    stage = CubeStage(knotted_game(150).position)

    def details(nearer, plain=False, draft=False):
        seen = chunks_in_sight(stage.chunks, lens_on(stage, nearer), detail_rules(plain, draft))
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
    spin = Spin(tile)
    shares = []
    for _ in range(90):
        first, second, share = spin.nearest_orientations()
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


def emphasis_of(stage, cell, piece):
    return stage.emphasis.reshape(-1, SLOTS_PER_TILE, 4)[stage.chunks.numbers[cell], piece.zones[0]]


def test_the_viewers_features_are_vivid_and_rimmed_and_their_stars_large():
    position = knotted_game(60).position
    stage = CubeStage(position, viewer=1)
    own = [each for each in position.held() if any(chip.player == 1 for chip in each.chips)]
    pieces = {placed for feature in own for placed in feature.pieces}
    assert {(each.cell, each.piece) for each in stage.rimmed.pieces} == pieces != set()
    assert np.count_nonzero(stage.emphasis[..., VIVID]) == len(pieces)
    seen = stage.stars_seen(lens_on(stage), 1)
    assert {each.star.chip for each in seen} == set(position.placed())
    large = [each.radius for each in seen if each.star.chip.player == 1]
    assert min(large) > 1.3 * max(each.radius for each in seen if each.star.chip.player != 1)


def test_stars_rims_and_pennants_have_the_colors_that_the_players_kept():
    city = "PPPCPP/P", (0, 1, 0), "-y"
    position = staged_game(city, ("RRPPPP/R", (1, 0, 0), "+x")).position
    position.colors = 3, 0
    stage = CubeStage(position, viewer=1)
    assert [star.color for star in stage.stars] == [0]
    assert [pennant.colors for pennant in stage.completed.pennants] == [(3,)]
    road = stage.rimmed.pieces[0]
    assert list(emphasis_of(stage, road.cell, road.piece)[[OWNER, RIM]]) == [1, 1]


def test_dusk_falls_only_in_the_focus_view_of_a_crowded_game_in_progress():
    young = CubeStage(knotted_game(28).position, viewer=0)
    old = CubeStage(knotted_game(120).position, viewer=0)
    assert young.look("focus").dusk == old.look("normal").dusk == 0 < old.look("focus").dusk
    old.set_attention(Attention(full_color=True))
    assert old.look("focus").dusk == 0


def test_a_packed_board_shrinks_what_nobody_holds_and_follows_claims_and_recalls():
    def vertices(stage, built):
        chunks = [
            eighth for block in stage.chunks.blocks.values() for eighth in block.eighths.values()
        ]
        for chunk in chunks:
            if built.get(chunk, (None,))[0] != chunk.version:
                built[chunk] = chunk.version, mesh_of(stage.chunks.placed(chunk, Detail.FINE_ZONES))
        return sorted(built[chunk][1][Layer.SOLIDS].vertices.tobytes() for chunk in chunks)

    game = played("discovery-1", 40)
    stage = CubeStage(game.position, viewer=0)
    held = {cell for feature in game.position.held() for cell, _ in feature.pieces}
    for cell in stage.chunks.tiles:
        mesh = mesh_of([stage.chunks.placed_on(cell, Detail.FINE_ZONES)])
        assert (np.abs(mesh[Layer.SOLIDS].vertices[:, POSITION] - cell).max() > 0.49) == (
            cell in held
        )
    built = {}
    for _ in range(20):
        vertices(stage, built)
        game.undo()
        stage.show(game.position, 0)
    assert vertices(stage, built) == vertices(CubeStage(game.position, viewer=0), {})


def test_an_excerpt_has_only_its_features_and_the_listed_tiles_even_after_an_undo():
    game = knotted_game(60)
    position = game.position
    newest = position.field.last.cell
    feature = next(each for zone in range(7) if (each := position.features.at(newest, zone)))
    cells = {cell for cell, _ in feature.pieces}
    other = next(cell for cell in position.field.tiles if cell not in cells)
    excerpt = Excerpt((feature,), tiles=(other,))
    stage = ExcerptStage(position, False, 0, excerpt)
    assert set(stage.chunks.tiles) == cells | {other}
    assert {(c, piece) for c in cells for piece in stage.chunks.only[c]} == set(feature.pieces)
    assert not stage.emphasis.reshape(-1, SLOTS_PER_TILE, 4)[stage.chunks.numbers[other]].any()
    game.undo()
    assert newest not in ExcerptStage(position, False, 0, excerpt).chunks.tiles


def test_a_slice_opens_on_a_full_layer_and_not_on_a_nearly_empty_one():
    stage = CubeStage(knotted_game(120).position, viewer=0)
    heights = [cell[1] for cell in stage.chunks.tiles]
    topmost = max(stage.chunks.tiles, key=lambda cell: cell[1])
    layer = stage.useful_layer(1, topmost)
    assert heights.count(layer) > 0.6 * max(map(heights.count, heights)) > heights.count(topmost[1])
