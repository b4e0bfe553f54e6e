"""Playing on the field itself, in the real window."""

import numpy as np
import pytest
from support.games import knotted_game, staged_game

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.scene.lens import Pose
from hyperburg.gui.widgets.frame import frame
from hyperburg.play.session import Play

UNAIDED = {"assistance": ["none"] * 5, "take_backs": "any"}


def test_the_field_shows_in_seventy_percent_of_the_window_with_five_players(player):
    screen = player.start(knotted_game(60, players=5), view="chips")
    shares = []
    for _ in range(2):
        shows = np.zeros((800, 1280), bool)
        covers = [*(cover.inset(-3) for cover in frame.covers), screen.field.tile_in_hand.rect]
        for rect, value in [(screen.field.locator.rect, True), *((each, False) for each in covers)]:
            shows[round(rect.y) : round(rect.bottom), round(rect.x) : round(rect.right)] = value
        shares.append(shows.mean())
        player.press("v")
    assert frame.area[2:] == (1280, 800) and shares[0] >= 0.7 and shares[1] >= 0.8


def cell_that_completes_own(game):
    position = game.position
    for move in game.placements():
        awards = position.preview(move)[1].awards
        if any(game.current in award.score.players for award in awards):
            return move.at
    return None


def test_unaided_a_late_feature_is_completed_by_a_click_on_its_gap_and_one_key(player):
    game, bot, made, hidden = TileGame(3, 200, seed=12), TileBot("easy", seed=1), 0, 0
    while made < 3:
        if game.turn < 140 or (cell := cell_that_completes_own(game)) is None:
            game.play(bot.choose(game))
            continue
        screen, mover, before = (
            player.start(game, table=UNAIDED, view="chips"),
            game.current,
            game.scores,
        )
        point = next(mark.point for mark in screen.overlay.signs.marks if mark.cell == cell)
        hidden += screen.field.picker.cell_at(point) != cell
        player.click(point)
        locator = screen.field.locator
        corners = np.array(locator.corners_of(cell))
        assert all(locator.rect.holds(c) and not frame.covered(c) for c in corners)
        assert np.ptp(corners, axis=0).min() > 100
        player.press("space")
        assert game.history[-1].at == cell and game.scores[mover] > before[mover]
        assert all(map(screen.field.viewport.lens.sees, game.field))
        made += 1
    assert hidden  # A click there would have met another tile's face first.


def test_lifting_the_tile_brings_the_camera_back_and_f_twice_the_first_angle(player):
    camera = player.start(knotted_game(80), view="chips").field.viewport.camera
    player.press("Left", "Left", "Up", "minus")
    turned = camera.pose
    player.click("choice 0")
    assert camera.pose.distance < turned.distance
    player.press("Escape")
    assert camera.pose == turned
    player.press("f")
    assert camera.pose[2:] == turned[2:]
    player.press("f")
    assert camera.pose[2:] == pytest.approx(Pose()[2:])


def test_a_small_field_is_framed_with_its_chips_and_the_marks_of_its_gaps(player):
    game = staged_game(("PPCCPP/C", (0, 1, 0), "-y"), ("PPCPPP/P", (-1, 1, 0), "+y"))
    screen = player.start(staged_game(), table=UNAIDED, view="chips")
    for move in game.history:
        player.game.deal(move.tile)
        screen.table.session.submit_now(Play(move))
        player.settle()
    locator, signs = screen.field.locator, screen.overlay.signs
    assert {mark.cell for mark in signs.marks} == {(0, 2, 0), (-1, 2, 0)}
    assert all(locator.rect.inset(40).holds(point) for point in locator.chip_points())
