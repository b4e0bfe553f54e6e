"""The cubes' view: its camera, its close-up, and where it says that things are."""

from itertools import combinations
from math import dist

import pytest
from support.games import knotted_game, played, staged_game

from hyperburg import Move, Tile
from hyperburg.graphics.scene.cubes.angles import UPRIGHT
from hyperburg.graphics.scene.cubes.tile_sets import pieces_of
from hyperburg.graphics.scene.lens import Pose
from hyperburg.gui.screens.tile_game.board_view import Highlight, LooseTile
from hyperburg.gui.widgets.actions import Action, Drag
from hyperburg.play.advice.excerpt import Excerpt

UNDER_A_CITY = ("PPPCPP/P", (0, 1, 0)), ("RRPPPP/R", (1, 0, 0), "+x")


def view_of(player, game):
    return player.start(game).view


def look_from(view, pose):
    view.viewport.camera.glide_to(pose)
    view.camera.arrive()


def test_a_wobbly_sideways_drag_keeps_the_board_upright_and_a_drag_down_tilts_it(player):
    view = view_of(player, knotted_game(10))
    camera = view.viewport.camera
    for step in range(60):
        view.camera.drag((0, 0), (8, step % 4), Drag.TURN)
    view.camera.drop()
    assert camera.pose.pitch == UPRIGHT and camera.pose.yaw < -1
    for _ in range(10):
        view.camera.drag((0, 0), (1, 8), Drag.TURN)
    view.camera.drop()
    assert camera.pose.pitch > UPRIGHT + 0.4
    view.camera.frame(asked=False)
    assert camera.goal.pitch > UPRIGHT + 0.4
    view.camera.frame(asked=True)
    assert camera.goal.pitch == UPRIGHT


def test_no_tile_is_framed_under_the_scores_from_any_side(player):
    view = view_of(player, knotted_game(60, players=5))
    corner = view.locator.rect._replace(width=220, height=245)
    for _ in range(12):
        view.camera.nudge((2, 0), Drag.TURN)
        view.camera.keep_in_frame()
        view.camera.arrive()
        points = view.locator.in_sight(list(player.game.field))
        assert len(points) == 61 and not any(map(corner.contains, points.values()))


@pytest.mark.parametrize("seed", range(3))
def test_every_gap_of_the_viewer_is_in_the_picture_from_any_side(player, seed):
    screen = player.start(knotted_game(50, players=2, seed=seed))
    view = screen.view
    held = screen.interaction.holdings[screen.interaction.viewer]
    gaps = {gap.cell for facts in held for gap in facts.gaps}
    for _ in range(12):
        view.camera.nudge((2, 0), Drag.TURN)
        view.camera.keep_in_frame()
        view.camera.arrive()
        assert all(view.locator.rect.inset(12).contains(view.locator.point_of(gap)) for gap in gaps)
    assert gaps


def test_the_chip_on_what_the_tile_joins_stays_in_sight_on_a_tile_that_is_cut_away(player):
    game = staged_game(("RRPPPP/R", (1, 0, 0), "+x"), None)
    game.deal(Tile.parse("RRPPPP/R"))
    screen = player.start(game)
    viewport = screen.view.viewport
    screen.hand.show(Move(Tile.parse("RRPPPP/R"), (-1, 0, 0)))
    player.press("Return")
    look_from(screen.view, Pose(distance=8, yaw=1))
    player.picture()
    assert viewport.stage.is_cut_away((1, 0, 0))
    assert [seen.star.chip.cell for seen in viewport.stage.stars_seen(viewport.lens, 1)] == [
        (1, 0, 0)
    ]


def test_a_cell_is_visible_unless_it_is_hidden_tiny_sliced_off_or_out_of_the_picture(player):
    view = view_of(player, staged_game(*UNDER_A_CITY))
    look_from(view, Pose(distance=12, pitch=1.5))
    cells = (1, 0, 0), (0, -1, 0), (30, 0, 0)
    assert [view.locator.is_visible(cell) for cell in cells] == [True, False, False]
    view.act(Action.SLICE, (0, 0, 0))
    assert not view.locator.is_visible((0, 1, 0))
    view.camera.go_to([(0, 1, 0)])
    assert view.locator.is_visible((0, 1, 0))
    look_from(view, Pose(distance=300))
    assert not view.locator.is_visible((0, 1, 0))


@pytest.mark.parametrize("plain", [False, True])
def test_the_pieces_of_a_tile_put_down_are_on_it_and_far_enough_apart_to_click(player, plain):
    player.app.settings.plain_style = plain
    game = played("discovery-1", 12)
    view = view_of(player, game)
    for move in game.placements()[::9][:6]:
        view.camera.close_in(move.at)
        view.camera.arrive()
        view.paint(Highlight(LooseTile(move.tile, move.at, player=0), claiming=True))
        points = [view.locator.piece_point(move.at, piece) for piece in pieces_of(move.tile)]
        assert view.locator.size_of(move.at) > 200
        assert all(view.picker.is_over(point, move.at) for point in points)
        assert all(dist(first, second) > 33 for first, second in combinations(points, 2))


def test_a_close_up_is_picked_as_it_is_shown_and_the_board_comes_back(player):
    game = staged_game(*UNDER_A_CITY)
    view = view_of(player, game)
    look_from(view, Pose(distance=8, pitch=1.5))
    point = view.viewport.point_of((0.25, 0, 0))
    view.show_only(Excerpt(tuple(game.position.held())))
    assert view.picker.piece_at(point)[1].terrain == "road"
    view.show_only(None)
    assert view.picker.piece_at(point)[1].terrain == "city"


def test_a_tile_flies_from_the_top_right_corner_and_joins_the_board_as_it_lands(player):
    game = staged_game(*UNDER_A_CITY)
    view = view_of(player, game)
    cell = 1, 0, 0
    rect = view.locator.rect
    distances = []
    for flight in (1, 0.5, 0):
        view.paint(Highlight(LooseTile(game.field[cell], cell, player=1, flight=flight)))
        point = view.viewport.point_of(view.viewport.lone.middle)
        distances.append(dist(point, (rect.right, rect.y)))
        assert view.viewport.stage.is_cut_away(cell) == (flight > 0)
    assert distances[0] < 2 < distances[1] < distances[2]
    assert point == view.locator.point_of(cell)
