"""The table of controls, with real events."""

import subprocess
from math import dist

import pytest
from support.games import knotted_game, staged_game

from hyperburg import Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.tile_game.board_signs import BALL_RADIUS
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.window.keys import action_of, key

RIGHT = 0.5, -0.3, 0.3
LEFT_SIDE = -0.3, -0.3, 0.5


def start_holding(player, tile="RPCPPP/C", assistance="marks"):
    game = TileGame(3, 20, seed=1)
    game.deal(Tile.parse(tile))
    return player.start(game, table={"assistance": [assistance] * 3})


def face(player, place):
    return player.screen.view.viewport.points_of(place)[0]


def test_drags_turn_move_and_zoom_and_are_never_clicks(player):
    screen = start_holding(player)
    camera = screen.view.viewport.camera
    for how, changed in [
        ({}, {"yaw", "pitch"}),
        ({"button": 3}, {"target"}),
        ({"holding": "shift"}, {"target"}),
        ({"holding": "ctrl"}, {"distance"}),
        ({"holding": "ctrl", "button": 3}, {"distance"}),
    ]:
        before = camera.pose._asdict()
        player.drag(face(player, (0, 0, 0)), (24, 48), **how)
        assert {
            name for name, value in camera.pose._asdict().items() if value != before[name]
        } == changed
    assert screen.hand.down is None


def test_the_wheel_and_the_keys_work_the_camera(player):
    screen = player.start(knotted_game(30))
    camera = screen.view.viewport.camera
    start = camera.pose
    player.wheel(screen.view.locator.rect.middle, 1)
    ratio = camera.pose.distance / start.distance
    player.wheel(screen.view.locator.rect.middle, 2)
    assert ratio < 1 and camera.pose.distance == pytest.approx(start.distance * ratio**3)
    near = camera.pose.distance
    player.press("minus", "minus", "equal")
    assert camera.pose.distance > near
    player.press("Left", "Up")
    assert camera.pose.yaw > start.yaw and camera.pose.pitch < start.pitch
    player.press("l")
    assert (
        camera.pose.target == pytest.approx(player.game.history[-1].at)
        and not screen.camera.following
    )
    player.press("Home")
    assert screen.camera.following and all(map(screen.view.viewport.lens.sees, player.game.field))


def test_a_stray_click_costs_nothing(player):
    screen = start_holding(player)
    player.press("space", "Return")
    player.click(face(player, LEFT_SIDE))  # A river face, which this tile cannot meet.
    assert screen.hand.ghost.clashes and screen.hand.down is None and not player.app.dialogs
    player.click(face(player, RIGHT), times=3)
    assert (screen.hand.down.at, screen.hand.claim, player.game.turn) == ((1, 0, 0), None, 0)
    tile = screen.hand.down.tile
    player.press("r")
    assert screen.hand.down.tile is not tile
    for lift in ("Escape", "ctrl+z"):
        player.press(lift)
        assert screen.hand.down is None and not player.app.dialogs
        player.press("Return")
    assert player.game.turn == 0


def test_a_double_click_on_the_list_or_a_held_enter_never_ends_a_move(player):
    screen = start_holding(player, assistance="full")
    player.click("choice 0", times=2)
    assert screen.hand.down and player.game.turn == 0
    player.press("Escape")
    player.click("put down", times=2)
    assert screen.hand.down and player.game.turn == 0
    player.press("Escape")
    player.xdotool("keydown", "Return", "sleep", 1.2, "keyup", "Return")
    assert screen.hand.down and player.game.turn == 0


def test_balls_stand_apart_and_become_stars(player):
    screen = start_holding(player, "RRRRRR/C")
    player.wheel(screen.view.locator.rect.middle, -10)
    player.press("Tab", "Return")
    balls = screen.layer.signs.balls
    assert len(balls) == 6
    assert min(dist(a.point, b.point) for a in balls for b in balls if a is not b) > 2 * BALL_RADIUS
    player.click(balls[3].point)
    assert player.game.history == (balls[3].claim.move,)
    assert [star.chip.player for star in screen.view.viewport.stage.stars] == [0]


def test_dragging_the_tile_in_hand_turns_how_it_will_lie(player):
    screen = start_holding(player, "RPPPCP/C")
    pose = screen.view.viewport.camera.pose
    player.drag("tile in hand", (112, 0))
    assert (str(screen.hand.tile), screen.view.viewport.camera.pose) == ("CPPPPR/C", pose)
    player.click("tile in hand")
    assert str(screen.hand.tile) != "CPPPPR/C"


def test_discarding_is_in_the_menu_and_asks_first(player):
    start_holding(player)
    for answer in (lambda: player.press("Escape"), lambda: player.click("agree")):
        assert player.game.turn == 0
        player.click("menu")
        player.click("discard")
        answer()
        assert not player.app.dialogs
    assert player.game.history == (None,)


def test_undo_and_redo(player):
    player.start(knotted_game(9), table={"take_backs": "any"})
    history = player.game.history
    player.press("ctrl+z", "ctrl+z", "ctrl+shift+z")
    assert player.game.history == history[:8]
    player.click("redo")
    assert player.game.history == history


def test_inspecting_lights_features_and_a_click_on_a_chip_opens_its_close_up(player):
    screen = player.start(staged_game(("RRPPPP/R", (1, 0, 0), "+x")))
    interaction = screen.interaction
    (road,) = interaction.position.held()
    player.point_at(face(player, (0.2, 0.45, 0)))
    assert not interaction.lit and screen.hand.ghost
    player.press("i")
    assert interaction.pointed_feature.terrain == "city"
    player.press("i")
    player.click(screen.view.locator.chip_point(road.chips[0]))
    assert interaction.feature_in_close_up is road
    player.press("Escape")
    assert interaction.close_up is None and not player.app.dialogs


def test_an_enclosed_hole_is_reached_by_a_slice_and_a_click(player):
    shell = [(0, 0, -1), (1, 0, -1), (1, 1, -1), (1, 1, -2), (0, 1, -2), (-1, 0, -1), (-1, 0, -2)]
    shell += [(1, 0, -2), (1, -1, -2), (0, -1, -2), (1, 0, -3), (0, 0, -3)]
    game = staged_game(*[("PPPPPP/P", cell) for cell in shell])
    game.deal(Tile.parse("PPPPPP/M"))
    screen = player.start(game)
    player.press("s", "Prior", "Next")
    player.click(face(player, (0, 0, -2)))
    player.press("Tab", "Return")
    assert screen.table.game.scores == (7, 0)


def test_a_hint_is_shown_and_a_bot_replies(player):
    game = TileGame(2, 20, seed=5)
    game.reseat([Seat("Ann"), Seat("Bot", "medium")])
    screen = player.start(game)
    player.press("h")
    player.wait_for(lambda: screen.table.bots.hint)
    player.settle()
    assert screen.hand.ghost[:2] == (screen.table.bots.hint.at, screen.table.bots.hint.tile)
    hint = screen.table.bots.hint
    player.press("Return", "Return")
    player.wait_for(lambda: game.turn == 2)
    assert screen.hand and game.history[0] == hint


@pytest.mark.parametrize(
    ("layout", "keycode", "view"),
    [("ru", 11, "normal"), ("fr", 11, "normal"), ("fr", 13, "shapes"), ("us", 48, "chips")],
)
def test_shortcuts_work_on_other_layouts(player, layout, keycode, view):
    screen = player.start(knotted_game(5), view="chips")
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        player.press(keycode, 23, 31)  # A digit or a sign, Tab, and where I is on a US keyboard.
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
    assert (
        screen.view.viewport.view,
        screen.interaction.inspecting,
        bool(screen.hand.selected),
    ) == (view, True, True)


def test_shift_reverses_and_other_modifiers_block():
    assert action_of(key.TAB, key.MOD_SHIFT | key.MOD_NUMLOCK) is Action.PREVIOUS
    assert action_of(key.TAB, key.MOD_ALT) is action_of(key.S, key.MOD_CTRL) is None


def test_stepping_through_placements_keeps_them_in_sight_without_taking_over_the_camera(player):
    screen = player.start(knotted_game(25))
    own_side = screen.view.viewport.camera.pose[2:]
    for _ in range(4):
        player.press("shift+Tab")
        assert screen.view.viewport.lens.sees(screen.hand.ghost.cell, margin=20)
    assert screen.camera.following
    player.press("Return", "space")
    assert screen.view.viewport.camera.pose[2:] == pytest.approx(own_side, abs=1e-3)


def test_a_click_on_a_note_closes_it_and_does_nothing_else(player):
    screen = player.start(knotted_game(60))
    player.app.notes.add("A note\n" * 40)
    player.settle()
    player.click((player.app.notes.places[0].middle[0], screen.view.locator.rect.middle[1]))
    assert not player.app.notes.shown and not screen.hand.down
