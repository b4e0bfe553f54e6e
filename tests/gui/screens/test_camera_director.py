"""Where the camera goes, and that it comes back."""

import pytest
from support.flat_view import RecordingCamera

from hyperburg.gui.screens.tile_game.camera_director import CameraDirector
from hyperburg.gui.widgets.actions import Action, Drag

HERE = 1, 0, 0
THERE = 9, 0, 0
MIDDLE = 0, 0


@pytest.fixture
def camera():
    camera = RecordingCamera()
    camera.out_of_sight = {THERE}
    return camera


@pytest.fixture
def director(camera):
    director = CameraDirector(camera, {})
    director.resized()
    return director


def is_kept_in_frame(director, camera):
    before = camera.times_kept_in_frame
    director.view_changed()
    return camera.times_kept_in_frame > before


def test_a_saved_pose_is_restored_and_a_damaged_one_frames_the_board(camera):
    saved = {"view": "flat", "camera": [("zoom", 2)], "following": False}
    director = CameraDirector(camera, saved)
    assert director.state() == saved
    director.resized()
    assert director.state() == saved
    director = CameraDirector(camera, saved | {"view": "gone"})
    director.resized()
    assert director.following and camera.moves[-1] == ("frame", False)


@pytest.mark.parametrize("detour", ["reveal", "close_in"])
def test_a_detour_is_never_saved_and_ends_with_the_turn(director, camera, detour):
    start = director.state()
    getattr(director, detour)(THERE)
    assert camera.moves != start["camera"] and not is_kept_in_frame(director, camera)
    assert director.state() == start and not director.can_go_back
    director.start_turn(None)
    assert camera.moves == start["camera"] and is_kept_in_frame(director, camera)


def test_lifting_the_tile_goes_back_only_to_where_it_was_revealed(director, camera):
    director.reveal(THERE)
    revealed = camera.pose()
    director.close_in(THERE)
    director.close_in(HERE)
    director.close_in(None)
    assert camera.pose() == revealed


def test_a_cell_in_sight_is_revealed_without_going_there(director, camera):
    director.reveal(HERE)
    assert camera.trips == []
    director.reveal(THERE)
    assert camera.trips == [[THERE]]


def test_a_camera_moved_by_hand_stays_there_and_stops_following(director, camera):
    director.close_in(HERE)
    director.zoom(MIDDLE, 1)
    chosen = camera.pose()
    director.start_turn(None)
    assert camera.pose() == chosen and not is_kept_in_frame(director, camera)
    director.act(Action.FRAME, MIDDLE)
    assert camera.moves[-1] == ("frame", True) and is_kept_in_frame(director, camera)


@pytest.mark.parametrize("turns", [True, False])
def test_a_plain_drag_takes_the_camera_over_only_where_it_does_not_turn(director, camera, turns):
    camera.turns = turns
    director.reveal(HERE)
    director.drag(MIDDLE, (5, 0), Drag.TURN)
    assert not is_kept_in_frame(director, camera)
    director.drop()
    director.start_turn(None)
    assert camera.moves[-1] == ("drag", "TURN") and director.following == turns


@pytest.mark.parametrize("shows_all", [True, False])
def test_a_close_up_returns_to_the_board_whatever_was_done_in_it(director, camera, shows_all):
    camera.shows_all = shows_all
    start = director.state()
    director.enter_close_up()
    director.zoom(MIDDLE, 3)
    director.show_everything()
    director.enter_close_up()
    director.close_in(HERE)
    assert director.state() == start
    director.leave_close_up()
    assert camera.moves == start["camera"] and director.following and not director.can_go_back


def test_trips_last_over_turns_and_are_gone_back_one_by_one(director, camera):
    start = director.state()
    director.visit([HERE])
    first = director.state()
    director.visit([THERE])
    second = director.state()
    director.start_turn(None)
    assert director.state() == second and not director.following
    director.go_back()
    assert director.state() == first
    director.act(Action.BACK, MIDDLE)
    assert director.state() == start and not director.can_go_back


def test_on_an_endless_plane_the_camera_stays_where_its_player_builds(director, camera):
    camera.shows_all = False
    director.start_turn(THERE)
    assert camera.trips == [[THERE]]
    director.close_in(HERE)
    director.start_turn(THERE)
    assert camera.moves[-1] == ("close in", HERE)
